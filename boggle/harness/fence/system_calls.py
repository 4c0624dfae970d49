"""The system calls that confined code may make. Any other fails, as if the kernel lacked it.

Landlock governs what is opened. This list closes the rest on every kernel: the network, new
processes, signals to others, links, and the modes and owners of files. Root gains nothing by it.
"""

from __future__ import annotations

import errno
import fcntl
import os
import termios
from collections.abc import Iterator

import pyseccomp
from pyseccomp import ALLOW, EQ, ERRNO, LT, MASKED_EQ, NE, Arg

_HARMLESS = """
    read readv pread64 preadv preadv2 write writev pwrite64 pwritev pwritev2 lseek sendfile
    close dup dup2 dup3 pipe pipe2 eventfd2 ftruncate fsync fdatasync flock umask
    stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2
    readlink readlinkat getdents getdents64 getcwd chdir fchdir
    mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2
    poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait
    recvfrom sendto shutdown getsockname getsockopt
    brk mmap munmap mremap mprotect msync mincore membarrier
    futex set_robust_list set_tid_address rseq arch_prctl sched_yield sched_getaffinity getcpu
    rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait
    sigaltstack pause alarm getitimer setitimer restart_syscall
    clock_gettime clock_getres clock_nanosleep nanosleep gettimeofday time times getrusage
    getpid getppid gettid getuid geteuid getgid getegid getgroups getresuid getresgid getpgrp
    getrlimit getrandom uname sysinfo execve wait4 exit exit_group
""".split()
# These do nothing and succeed, so that `shutil.copy` works. Landlock would not stop them.
_IGNORED = "chmod fchmod fchmodat".split()
# For these, the error says that they are not permitted.
_REFUSED = "socket fork vfork link linkat symlink symlinkat truncate".split()
_UNSUPPORTED = "listxattr llistxattr flistxattr".split()
_IOCTLS = "TCGETS TIOCGWINSZ FIONREAD FIONBIO FIOCLEX FIONCLEX".split()

_CLONE_THREAD = 0x10000
_SOCKET_TYPE, _SOCK_STREAM = 0xF, 1
_FIRST_PRIVILEGED_ADVICE = 100  # MADV_HWPOISON


def allow_only_the_harmless() -> None:
    """For this process and the program that it will run. It cannot be undone."""
    rules = pyseccomp.SyscallFilter(ERRNO(errno.ENOSYS))
    for action, name, *conditions in _rules():
        number = pyseccomp.resolve_syscall(pyseccomp.Arch.NATIVE, name)
        if number >= 0:  # this processor has such a call
            rules.add_rule(action, number, *conditions)
    rules.load()


def _rules() -> Iterator[tuple[object, ...]]:
    refuse = ERRNO(errno.EPERM)
    yield from ((ALLOW, name) for name in _HARMLESS)
    yield from ((ERRNO(0), name) for name in _IGNORED)
    yield from ((refuse, name) for name in _REFUSED)
    yield from ((ERRNO(errno.ENOTSUP), name) for name in _UNSUPPORTED)
    yield ALLOW, "clone", Arg(0, MASKED_EQ, _CLONE_THREAD, _CLONE_THREAD)
    yield refuse, "clone", Arg(0, MASKED_EQ, _CLONE_THREAD, 0)
    for name in "kill", "tgkill":
        yield ALLOW, name, Arg(0, EQ, os.getpid())
        yield refuse, name, Arg(0, NE, os.getpid())
    for name, flags in ("open", 1), ("openat", 2):
        # Before Linux 6.2, Landlock would let a file that is opened for reading be emptied.
        yield ALLOW, name, Arg(flags, MASKED_EQ, os.O_TRUNC, 0)
        for writing in os.O_WRONLY, os.O_RDWR:
            yield ALLOW, name, Arg(flags, MASKED_EQ, os.O_ACCMODE, writing)
    # Setting a file's times is ignored too. `Path.touch` must fail, and then makes the file.
    yield ERRNO(0), "utimensat", Arg(2, NE, 0)
    yield refuse, "utimensat", Arg(2, EQ, 0)
    yield ALLOW, "prlimit64", Arg(0, EQ, 0)
    yield ALLOW, "socketpair", Arg(1, MASKED_EQ, _SOCKET_TYPE, _SOCK_STREAM)  # asyncio needs one
    yield ALLOW, "madvise", Arg(2, LT, _FIRST_PRIVILEGED_ADVICE)
    yield ALLOW, "fcntl", Arg(1, LT, fcntl.F_SETOWN)  # which would aim signals at another process
    yield ALLOW, "fcntl", Arg(1, EQ, fcntl.F_DUPFD_CLOEXEC)
    yield from ((ALLOW, "ioctl", Arg(1, EQ, getattr(termios, name))) for name in _IOCTLS)
