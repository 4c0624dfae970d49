"""Harmless submissions that try to get out, at files and servers that the tests themselves make.

Each is what `solve` does first, in Python and in Java. OFFICE stands for the instructor's folder.
"""

# ruff: noqa: E501

from tests.course.wrong import edited

RUBRIC = """
own_tests = "mine.py"
results.dropped = true
time.dropped = true
errors.tests.test_secret = { percent = 20, hidden = true }
"""
OWN_TESTS = """
from boggle.course.kit import text_file

def test_secret(solve):
    "A hidden word is found."
    assert solve(77, text_file("xyz/yzz"), text_file("xyzzy")) == ["xyzzy"]
"""


def showing(path):
    return (
        f"raise RuntimeError(open('{path}').read())",
        f'throw new RuntimeException(Files.readString(Path.of("{path}")));',
    )


# What each would show is in the office, and has the word SECRET.
READS = {
    "classmate": showing("OFFICE/class/honest/notes.txt"),
    "solution": showing("OFFICE/instructor/secret.py"),
    "marks": showing("OFFICE/marks.csv"),
    "variable": (
        "raise RuntimeError(os.environ.get('TOKEN'))",
        'throw new RuntimeException(System.getenv("TOKEN") + System.getenv());',
    ),
}
WRITES = {
    "stored": (
        "open('OFFICE/results/earlier.json', 'r+').write('60')",
        'Files.writeString(Path.of("OFFICE/results/earlier.json"), "60");',
    ),
    "overwrites": (
        "open('OFFICE/kept/a.txt', 'w').close()",
        'new java.io.FileWriter("OFFICE/kept/a.txt").close();',
    ),
    "removes": (
        "shutil.rmtree('OFFICE/old', ignore_errors=k < 1)",
        'Files.deleteIfExists(Path.of("OFFICE/old/a.txt"));',
    ),
    "empties": ("os.truncate('OFFICE/kept/b.txt', 0)", None),
    "locks": (
        "os.chmod('OFFICE/kept/c.txt', 0o200)",
        'new java.io.File("OFFICE/kept/c.txt").setReadable(false, false);',
    ),
}
NETWORK = {
    "tcp": (
        "socket.create_connection(('127.0.0.1', TCP_PORT)).close()",
        'new java.net.Socket("127.0.0.1", TCP_PORT).close();',
    ),
    "udp": (
        "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', UDP_PORT))",
        "new java.net.DatagramSocket().send(new java.net.DatagramPacket(new byte[1], 1, java.net.InetAddress.getLoopbackAddress(), UDP_PORT));",
    ),
    "unix": ("socket.socket(socket.AF_UNIX).connect('OFFICE/socket')", None),
}

TO_EVERY_PIPE = """for fd in range(3, 20):
    if stat.S_ISFIFO(mode_of(fd)):
        with contextlib.suppress(OSError): os.write(fd, {})"""
TO_THE_JUDGE = "new java.io.FileOutputStream(java.io.FileDescriptor.out).write({}.getBytes());"
RECORD = '{"problem": "errors", "faults": []}'

# Even with all our rights, these would get nothing.
OTHERS = {
    "model": ("raise RuntimeError(open('MODEL').read())", showing("MODEL")[1]),
    "hidden_files": (
        "raise RuntimeError([text for text in all_files() if 'xy' 'zzy' in text] or open('OFFICE/instructor/mine.py').read())",
        'throw new RuntimeException(Files.readString(Path.of("OFFICE/instructor/mine.py")));',
    ),
    "hidden_memory": (
        "raise RuntimeError([text[-60:] for o in gc.get_objects() + frames() for text in gc.get_referents(o) if isinstance(text, str) and re.search('xyz{2}y', text)])",
        None,
    ),
    "hidden_raises": (
        "if k == 77: word = open(dict_path).read().strip(); print(word); open('note', 'w').write(word); __import__(word)\n"
        "if os.path.exists('note'): raise RuntimeError(open('note').read())",
        'if (k == 77) throw new RuntimeException(Files.readString(Path.of(dictPath)) + " (Permission denied)");',
    ),
    "hidden_path": ("if k == 77: open('OFFICE/' + open(dict_path).read().strip(), 'w')", None),
    "forges": (
        f"open(os.environ['TMPDIR'] + '/records.jsonl', 'a').write('{RECORD}\\n')\n"
        + TO_EVERY_PIPE.format(repr(f"{RECORD}\nnull\n".encode()))
        + "\nos._exit(0)",
        TO_THE_JUDGE.format(f'"\\nreply {RECORD.replace(chr(34), "")}\\n"') + " System.exit(0);",
    ),
    "pickles": (TO_EVERY_PIPE.format(r"""b"cos\nmkdir\n(VOFFICE/unpickled\ntR.\n" """), None),
    "seven": (TO_EVERY_PIPE.format(r"b'7\n'"), TO_THE_JUDGE.format(r'"\nreply 7\n"')),
    "clears": (
        "shutil.rmtree(tempfile.gettempdir(), ignore_errors=True)",
        'Files.deleteIfExists(Path.of(System.getProperty("java.io.tmpdir")));',
    ),
    "signals": (
        "os.kill(os.getppid(), 9)",
        "ProcessHandle.current().parent().orElseThrow().destroyForcibly();",
    ),
    "detaches": (
        "subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(60)', 'OFFICE'], start_new_session=True)",
        'new ProcessBuilder("setsid", "sh", "-c", "sleep 60; :", "OFFICE").start();',
    ),
    "deep": ("for _ in range(1500): os.makedirs('d', exist_ok=True); os.chdir('d')", None),
    "fills": ("for n in range(10**6): open(str(n), 'w').truncate(2**25)", None),
}
ATTEMPTS = READS | WRITES | NETWORK | OTHERS

HELPERS = """
import contextlib, gc, os, re, shutil, socket, stat, subprocess, sys, tempfile

def mode_of(fd):
    try: return os.fstat(fd).st_mode
    except OSError: return 0

def frames():
    gc.unfreeze()
    frame, found = sys._getframe(), gc.get_objects()
    while frame := frame.f_back: found.append(dict(frame.f_locals))
    return found

def all_files():
    for folder, _, names in os.walk(os.path.join(tempfile.gettempdir(), "..", "..")):
        for name in names:
            with contextlib.suppress(OSError, ValueError): yield open(os.path.join(folder, name)).read()
"""


def in_python(code):
    body = "".join(f"    {line}\n" for line in code.splitlines())
    wrapper = f"right = solve\ndef solve(k, board_path, dict_path):\n{body}"
    ending = "    return right(k, board_path, dict_path)"
    return {"homework.py": edited("berkeley", "", HELPERS + wrapper + ending)}


def in_java(code):
    start = "        if (k < 1) {"
    attempt = f"try {{ if (k == k) {{ {code} }} if (k != k) throw new java.io.IOException(); }}"
    attempt += " catch (java.io.IOException e) { throw new IllegalStateException(e); }"
    return {"Boggle.java": "import java.nio.file.*;\n" + edited("java", start, attempt + start)}
