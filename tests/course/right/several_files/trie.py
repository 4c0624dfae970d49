"""Problem 1: the trie is a thin wrapper round plain (value, branches) pairs."""

from helpers import compare

LEAF = (None, [])


class Trie:
    def __init__(self, root, order):
        self._root = root
        self._order = order

    @staticmethod
    def empty(order=None):
        return Trie(LEAF, order if order is not None else compare)

    def insert(self, key, value):
        def put(node, depth):
            old, branches = node
            if depth == len(key):
                return value, branches
            copied = list(branches)
            for i, (label, child) in enumerate(branches):
                side = self._order(key[depth], label)
                if side == 0:
                    copied[i] = label, put(child, depth + 1)
                    break
                if side < 0:
                    copied.insert(i, (key[depth], put(LEAF, depth + 1)))
                    break
            else:
                copied.append((key[depth], put(LEAF, depth + 1)))
            return old, copied

        return Trie(put(self._root, 0), self._order)

    def sub(self, key):
        node = self._root
        for wanted in key:
            matches = [child for label, child in node[1] if not self._order(wanted, label)]
            if not matches:
                return None
            node = matches[0]
        return Trie(node, self._order)

    def lookup(self, key):
        below = self.sub(key)
        return below._root[0] if below else None

    def foldl(self, f, init):
        def over(node, key, total):
            if node[0] is not None:
                total = f((key, node[0]), total)
            for label, child in node[1]:
                total = over(child, [*key, label], total)
            return total

        return over(self._root, [], init)

    def app(self, f):
        self.foldl(lambda entry, _: f(entry), 0)
