import java.io.File;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** A model solution. Keep it from the students. It needs their In.java, or Princeton's. */
public class Boggle {
    static String dictPath = "words.txt";

    private static final int SHORTEST = 3;
    private static final Comparator<String> RANK =
            Comparator.comparing(String::length).reversed().thenComparing(word -> word);

    private static class Node {
        String word; // the word that ends here, or null
        final Map<Character, Node> children = new HashMap<>();
    }

    private final int k;
    private final String[] rows;
    private final boolean[][] used;
    private final TreeSet<String> best = new TreeSet<>(RANK); // never more than k words

    private Boggle(int k, String[] rows) {
        this.k = k;
        this.rows = rows;
        this.used = new boolean[rows.length][rows[0].length()];
    }

    /** The k longest words on the board: longest first, and alphabetical among equals. */
    public static List<String> solve(int k, String boardFilePath) {
        if (k < 1) {
            throw new IllegalArgumentException("k must be positive, not " + k);
        }
        if (!new File(dictPath).isFile()) {
            throw new IllegalArgumentException("there is no dictionary at " + dictPath);
        }
        String[] rows = new In(boardFilePath).readAllLines();
        for (String row : rows) {
            if (row.length() != rows[0].length()) {
                throw new IllegalArgumentException("the board is not a rectangle");
            }
        }
        Node root = trieOf(new In(dictPath).readAllStrings());
        Boggle solver = new Boggle(k, rows);
        for (int r = 0; r < rows.length; r++) {
            for (int c = 0; c < rows[r].length(); c++) {
                solver.search(r, c, root);
            }
        }
        return new ArrayList<>(solver.best);
    }

    private static Node trieOf(String[] words) {
        Node root = new Node();
        for (String word : words) {
            Node node = root;
            for (char letter : word.toCharArray()) {
                node = node.children.computeIfAbsent(letter, unused -> new Node());
            }
            node.word = word;
        }
        return root;
    }

    /** Finds the words that go on to (r, c) from a path over `used`, which leads to `node`. */
    private void search(int r, int c, Node node) {
        if (r < 0 || r >= rows.length || c < 0 || c >= rows[r].length() || used[r][c]) {
            return;
        }
        Node below = node.children.get(rows[r].charAt(c));
        if (below == null) {
            return;
        }
        if (below.word != null && below.word.length() >= SHORTEST) {
            best.add(below.word);
            if (best.size() > k) {
                best.pollLast();
            }
        }
        used[r][c] = true;
        for (int down = -1; down <= 1; down++) {
            for (int right = -1; right <= 1; right++) {
                search(r + down, c + right, below);
            }
        }
        used[r][c] = false;
    }

    public static void main(String[] args) {
        System.out.println(solve(7, "exampleBoard.txt"));
    }
}
