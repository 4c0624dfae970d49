import java.util.List;

/**
 * A Boggle solver. README.md has the assignment. Check your work at any time, in this folder:
 *
 * <pre>python check.pyz</pre>
 *
 * Add your own trie, and whatever helpers you need, here or in other files.
 */
public class Boggle {
    /** The path of the dictionary. Read it with {@code new In(dictPath)}, at every call. */
    static String dictPath = "words.txt";

    /**
     * The k longest words on the board: longest first, and alphabetical among equals.
     *
     * @throws IllegalArgumentException if the board is not a rectangle, the dictionary does not
     *     exist, or k is less than 1
     */
    public static List<String> solve(int k, String boardFilePath) {
        throw new UnsupportedOperationException("solve is not written yet");
    }

    public static void main(String[] args) {
        System.out.println(solve(7, "exampleBoard.txt"));
    }
}
