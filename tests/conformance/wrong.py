"""Realistic mistakes, each one edit to right.py: (kind, law broken, old, new)."""

WRONG = {
    "insert mutates": (
        "trie",
        "insert_does_not_mutate",
        "return Trie(self.value, {**self.children, key[0]: child})",
        "self.children[key[0]] = child; return self",
    ),
    "fold in insertion order": (
        "trie",
        "foldl_is_in_key_order",
        "sorted(self.children)",
        "self.children",
    ),
    "dict fold in reverse": (
        "dict",
        "foldl_is_in_key_order",
        "sorted(self.children)",
        "sorted(self.children)[::-1]",
    ),
    "fold swaps arguments": (
        "trie",
        "foldl_visits_each_entry_once",
        "f(entry, result)",
        "f(result, entry)",
    ),
    "fold stops at a value": (
        "trie",
        "foldl_visits_each_entry_once",
        "yield (), self.value",
        "yield (), self.value; return",
    ),
    "app does nothing": (
        "trie",
        "app_is_in_key_order",
        "self.foldl(lambda entry, _: f(entry), object())",
        "map(f, self.entries())",
    ),
    "sub with absolute keys": (
        "trie",
        "sub_has_relative_keys",
        "\nclass Random:",
        """
_relative = Trie.sub
Trie.lookup = lambda t, key: dict(t.entries()).get(tuple(key))
Trie.sub = lambda t, key: _relative(t, key) and reduce(
    lambda u, e: u.insert(*e), [e for e in t.entries() if e[0][: len(key)] == tuple(key)], Trie())
class Random:""",
    ),
    "sub gives an empty trie": (
        "trie",
        "sub_is_none_where_no_key_starts",
        "in self.children else None",
        "in self.children else Trie()",
    ),
    "lost falsy value": (
        "trie",
        "falsy_values_are_kept",
        "if self.value is not None:",
        "if self.value:",
    ),
    "insert keeps the old value": (
        "trie",
        "insert_replaces",
        "Trie(value, self.children)",
        "Trie(self.value or value, self.children)",
    ),
    "insert drops longer keys": (
        "trie",
        "insert_keeps_other_keys",
        "Trie(value, self.children)",
        "Trie(value)",
    ),
    "a prefix is found": (
        "trie",
        "an_absent_key_gives_none",
        "else below.value",
        "else below.value or True",
    ),
    "inclusive bound": (
        "random",
        "draws_are_below_the_bound",
        "self.state % bound",
        "self.state % (bound + 1)",
    ),
    "stuck at seed 0": ("random", "seed_zero_does_not_stick", "seed % 2147483646 + 1", "seed"),
    "seed ignored": ("random", "the_seed_matters", "seed % 2147483646 + 1", "1"),
    "negative seed taken": ("random", "a_negative_seed_is_refused", "if seed < 0", "if False"),
    "one state for all": ("random", "generators_share_no_state", "self.state", "Random.state"),
    "state not stored": (
        "random",
        "the_state_advances",
        "self.state = 16807 * self.state % 2147483647\n        return self.state",
        "return 16807 * self.state",
    ),
    "rounds instead of flooring": (
        "random",
        "draws_are_uniform",
        "self.state % bound",
        "round(self.state / 2147483647 * (bound - 1))",
    ),
    "low bits of a power of two": (
        "random",
        "a_draw_does_not_foretell_the_next",
        "16807 * self.state % 2147483647",
        "(1103515245 * self.state + 12345) % 2**31",
    ),
    "wraps at -1": (
        "board",
        "lookup_is_none_off_the_grid",
        "self.squares.get(position)",
        "self.squares.get(tuple(n + 5 * (n < 1) for n in position))",
    ),
    "lookup transposed": (
        "board",
        "lookup_agrees_with_foldl",
        "get(position)",
        "get(position[::-1])",
    ),
    "dice never move": (
        "board",
        "dice_move",
        "bag.pop(GENERATOR.random_nat(len(bag)))",
        "bag.pop()",
    ),
    "dice never turn": ("board", "dice_turn", "cube[GENERATOR.random_nat(6)]", "cube[0]"),
    "one face never comes up": ("board", "dice_turn", "random_nat(6)", "random_nat(5)"),
    "dice drawn with replacement": (
        "board",
        "the_letters_are_a_legal_roll",
        "bag.pop(GENERATOR.random_nat(len(bag)))",
        "bag[GENERATOR.random_nat(25)]",
    ),
    "seeded anew at each shake": (
        "board",
        "shakes_differ",
        "bag = CUBES.split()",
        "bag, GENERATOR = CUBES.split(), Random(1)",
    ),
    "dice only rotate": (
        "board",
        "dice_fall_independently",
        "cubes = [bag.pop(GENERATOR.random_nat(len(bag))) for _ in PLACES]",
        "cubes = (bag * 2)[GENERATOR.random_nat(25) :][:25]",
    ),
    "one throw for all dice": (
        "board",
        "dice_fall_independently",
        "cube[GENERATOR.random_nat(6)]",
        "cube[GENERATOR.state % 6]",
    ),
    "show sorts the letters": (
        "board",
        "show_prints_the_grid",
        "sorted(self.squares.items())",
        "sorted(self.squares.items(), key=lambda square: square[1])",
    ),
    "fold loses a falsy result": (
        "trie",
        "foldl_passes_on_any_result",
        "f(entry, result)",
        "f(entry, result) or result",
    ),
    "app stops early": (
        "trie",
        "app_is_in_key_order",
        "self.foldl(lambda entry, _: f(entry), object())",
        "any(map(f, self.entries()))",
    ),
    "Q shown bare": ("board", "show_prints_qu", '.replace("Q", "Qu")', ""),
    "a 4x4 board": ("board", "foldl_covers_a_5_by_5_grid", "range(1, 6)", "range(1, 5)"),
    "reused cube": ("boggle", "no_cube_is_used_twice", "at not in path", "at not in path[-1:]"),
    "no diagonals": (
        "boggle",
        "words_run_diagonally",
        "if down or right",
        "if bool(down) != bool(right)",
    ),
    "edges wrap": (
        "boggle",
        "only_neighbours_join",
        "path[-1][1] + right)",
        "(path[-1][1] + right) % 5)",
    ),
    "Qu counted as one letter": (
        "boggle",
        "qu_counts_as_two_letters",
        "len(word) >= min_length",
        'len(word.replace("qu", "q")) >= min_length',
    ),
    "q without its u": ("boggle", "q_is_qu", '.replace("q", "qu")', ""),
    "repeats in the output": (
        "boggle",
        "no_word_is_repeated",
        "{word for word in search(tiles, self.wordlist, []) if len(word) >= min_length}",
        "word for word in search(tiles, self.wordlist, []) if len(word) >= min_length",
    ),
    "output out of order": (
        "boggle",
        "words_are_printed_alphabetically",
        '", ".join(found)',
        '", ".join(sorted(found, key=len))',
    ),
    "exclusive minimum": (
        "boggle",
        "the_minimum_length_is_inclusive",
        ">= min_length",
        "> min_length",
    ),
    "stops at the first word": (
        "boggle",
        "the_search_goes_on_past_a_word",
        "for at in path)",
        "for at in path); return",
    ),
    "returns the words": ("boggle", "words_returns_the_count", "return len(found)", "return found"),
    "assumes origin 0": (
        "boggle",
        "the_board_may_start_anywhere",
        "for at, letter in squares}",
        "for at, letter in squares if 0 <= min(at) <= max(at) < 5}",
    ),
    "ties in the wrong order": (
        "solve",
        "ties_are_alphabetical",
        "key=lambda word: (-len(word), word)",
        "key=lambda word: (len(word), word), reverse=True",
    ),
    "shortest first": ("solve", "the_longest_come_first", "-len(word)", "len(word)"),
    "k ignored": ("solve", "only_the_k_longest_are_given", "[:k]", ""),
    "two-letter words": (
        "solve",
        "words_have_three_letters_or_more",
        "len(word) >= 3",
        "len(word) >= 2",
    ),
    "assumes a square": (
        "solve",
        "a_board_is_any_rectangle",
        "enumerate(row)}",
        "enumerate(row[: len(rows)])}",
    ),
    "ragged board taken": (
        "solve",
        "a_ragged_board_is_refused",
        "len({len(row) for row in rows}) != 1",
        "len(rows[0]) != len(rows[-1])",
    ),
    "missing dictionary leaks": (
        "solve",
        "a_missing_dictionary_is_refused",
        "not Path(dict_path).exists()",
        "False",
    ),
    "exits on a bad k": (
        "solve",
        "k_must_be_positive",
        'ValueError("k must be positive")',
        "SystemExit(1)",
    ),
    "Qu only at the start": (
        "boggle",
        "q_is_qu",
        "trie.sub(tuple(tiles[at]))",
        "trie.sub(tuple(tiles[at][: 1 if path else 2]))",
    ),
    "26 slots": (
        "trie",
        "lookup_finds_what_was_inserted",
        "        child = self",
        "        [None][(ord(key[0]) - 97) // 26]\n        child = self",
    ),
    "labels compared by identity": (
        "trie",
        "lookup_finds_what_was_inserted",
        "if key[0] in self.children else None",
        "if any(key[0] is label for label in self.children) else None",
    ),
    "room for twenty children": (
        "trie",
        "insert_keeps_other_keys",
        "{**self.children, key[0]: child}",
        "dict([*self.children.items(), (key[0], child)][-20:])",
    ),
    "order ignored": (
        "order",
        "foldl_follows_the_order",
        "    item: Any = None\n",
        "    item: Any = None\n"
        "    def __post_init__(self): vars(self)['order'] = lambda a, b: (b < a) - (a < b)\n",
    ),
    "less is -1": ("order", "only_the_sign_matters", "key[0]) < 0", "key[0]) == -1"),
    "labels compared with ==": (
        "order",
        "zero_means_the_same_label",
        "self.order(label, key[0]) == 0",
        "label == key[0]",
    ),
    "labels hashed": (
        "order",
        "labels_need_only_the_order",
        "label, child in self.branches:",
        "label, child in dict(self.branches).items():",
    ),
    "a child gets the default order": (
        "order",
        "a_subtrie_keeps_the_order",
        "key[:1]) or OrderedTrie(self.order)",
        "key[:1]) or OrderedTrie(lambda a, b: (b < a) - (a < b))",
    ),
    "one order for all": (
        "order",
        "each_trie_has_its_own_order",
        "\nclass Endings:",
        """
def one_order(self, order, *rest):
    OrderedTrie.order = staticmethod(order)
    vars(self).update(zip(["item", "branches"], rest))
OrderedTrie.__init__ = one_order
class Endings:""",
    ),
    "False for no word": (
        "wordlist",
        "lookup_gives_none_for_no_word",
        "in self.words else None",
        "in self.words else False",
    ),
    "an empty list for no words": (
        "wordlist",
        "sub_is_none_just_where_no_word_starts",
        "Endings(rest) if rest else None",
        "Endings(rest)",
    ),
    "sub takes one letter": ("wordlist", "sub_has_the_endings", "len(start) :", "1 :"),
    "a whole word has no ending": (
        "wordlist",
        "the_empty_ending_marks_a_word",
        "set(words)",
        'set(words) - {""}',
    ),
    "sub changes the list": (
        "wordlist",
        "sub_can_be_taken_in_steps",
        "        return Endings(rest)",
        "        self.words = set(rest)\n        return Endings(rest)",
    ),
    "a generator of its own": (
        "make_board",
        "the_generator_decides_the_boards",
        "= empty, gen",
        "= empty, GENERATOR",
    ),
    "a seed of its own": (
        "make_board",
        "another_generator_gives_other_boards",
        "= empty, gen",
        "= empty, Random(1)",
    ),
    "one generator for all shakers": (
        "make_board",
        "shakers_share_no_state",
        "self.empty, self.gen =",
        "self.empty, Shaker.gen =",
    ),
    "a dictionary of its own": (
        "make_board",
        "the_squares_are_kept_in_the_dictionary",
        "= empty, gen",
        "= Trie(), gen",
    ),
    "insert's result dropped": (
        "make_board",
        "the_letters_are_a_legal_roll",
        "kept = kept.insert(at,",
        "kept.insert(at,",
    ),
    "a loaded die": (
        "board",
        "dice_turn",
        "cube[GENERATOR.random_nat(6)]",
        "cube[GENERATOR.random_nat(1 + GENERATOR.random_nat(6))]",
    ),
    "a short cycle": (
        "random",
        "the_state_advances",
        "16807 * self.state % 2147483647",
        "1 + 16807 * self.state % 2003",
    ),
    "stuck at the modulus": (
        "random",
        "seed_zero_does_not_stick",
        "seed % 2147483646 + 1",
        "seed or 1",
    ),
    "fifteen bits": (
        "random",
        "draws_are_uniform",
        "self.state % bound",
        "self.state % 2**15 % bound",
    ),
    "a q in the middle of a long word": (
        "boggle",
        "agrees_with_brute_force",
        "trie.sub(tuple(tiles[at]))",
        "trie.sub(tuple(tiles[at][: 2 if len(path) < 4 else 1]))",
    ),
    "only the first forty words": (
        "solve",
        "agrees_with_brute_force",
        "Path(dict_path).read_text().split()",
        "Path(dict_path).read_text().split()[:40]",
    ),
    "lengths compared as text": (
        "solve",
        "only_the_k_longest_are_given",
        "sorted(found, key=lambda word: (-len(word), word))",
        "sorted(found, key=lambda word: (-min(len(word), 10), word))",
    ),
    "a miss is remembered": (
        "dict",
        "insert_does_not_mutate",
        "\nclass Endings:",
        """
_insert, _lookup = Trie.insert, Trie.lookup
def insert(t, key, value):
    new = _insert(t, key, value)
    vars(new)["asked"] = dict(vars(t).get("asked", {}))
    return new
Trie.insert = insert
Trie.lookup = lambda t, key: vars(t).setdefault("asked", {}).setdefault(key, _lookup(t, key))
class Endings:""",
    ),
    "app skips a falsy value": (
        "dict",
        "falsy_values_are_kept",
        "lambda entry, _: f(entry)",
        "lambda entry, _: entry[1] and f(entry)",
    ),
    "labels in the order of their text": (
        "dict",
        "foldl_is_in_key_order",
        "sorted(self.children)",
        "sorted(self.children, key=str)",
    ),
    "used squares wrap at 64": (
        "solve",
        "a_board_is_any_rectangle",
        "at not in path",
        "all(at[0] != r or (at[1] - c) % 64 for r, c in path)",
    ),
    "the last character of each line is dropped": (
        "solve",
        "the_dictionary_is_the_one_named",
        "Path(dict_path).read_text().split()",
        "[line[:-1] for line in Path(dict_path).read_text().splitlines(True)]",
    ),
    "show on one line": ("board", "show_prints_the_grid", '"\\n" if column == 5 else ""', '""'),
    "fold in hash order": (
        "board",
        "foldl_covers_a_5_by_5_grid",
        "self.squares.items(), init",
        "set(self.squares.items()), init",
    ),
}
