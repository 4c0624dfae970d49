import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NoSuchElementException;
import java.util.Scanner;
import java.util.regex.Pattern;

/** Reads a text file. The methods have the names and meanings of those of Princeton's In. */
public final class In {
    private static final Pattern ONE_CHARACTER = Pattern.compile("(?s).");
    private static final Pattern THE_REST = Pattern.compile("(?s).+");

    private final Scanner scanner;

    /** Reads standard input. */
    public In() {
        this(new Scanner(System.in, "UTF-8"));
    }

    /** Throws IllegalArgumentException if there is no such file. */
    public In(String path) {
        this(new File(path));
    }

    /** Throws IllegalArgumentException if there is no such file. */
    public In(File file) {
        this(open(file));
    }

    public In(Scanner scanner) {
        this.scanner = scanner.useLocale(Locale.US);
    }

    private static Scanner open(File file) {
        try {
            return new Scanner(file, "UTF-8");
        } catch (IOException cause) {
            throw new IllegalArgumentException("Could not open " + file, cause);
        }
    }

    /** Always true, since a missing file is refused by the constructor. */
    public boolean exists() {
        return true;
    }

    /** Whether nothing is left but white space. */
    public boolean isEmpty() {
        return !scanner.hasNext();
    }

    public boolean hasNextLine() {
        return scanner.hasNextLine();
    }

    /** Whether anything is left, even white space. */
    public boolean hasNextChar() {
        return scanner.hasNextLine();
    }

    /** The rest of the line without its newline, or null at the end of the file. */
    public String readLine() {
        return scanner.hasNextLine() ? scanner.nextLine() : null;
    }

    /** The next character, which may be a newline. */
    public char readChar() {
        if (!hasNextChar()) {
            throw new NoSuchElementException("there is no character left to read");
        }
        return scanner.findWithinHorizon(ONE_CHARACTER, 0).charAt(0);
    }

    /** The next run of characters between white space. */
    public String readString() {
        if (isEmpty()) {
            throw new NoSuchElementException("there is no string left to read");
        }
        return scanner.next();
    }

    public int readInt() {
        return scanner.nextInt();
    }

    public String readAll() {
        return hasNextChar() ? scanner.findWithinHorizon(THE_REST, 0) : "";
    }

    public String[] readAllLines() {
        List<String> lines = new ArrayList<>();
        while (hasNextLine()) {
            lines.add(readLine());
        }
        return lines.toArray(new String[0]);
    }

    public String[] readAllStrings() {
        return scanner.tokens().toArray(String[]::new);
    }

    public void close() {
        scanner.close();
    }
}
