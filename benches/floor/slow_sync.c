/* Preloaded into the bot, this makes every sync take 10 ms longer. */
#include <sys/syscall.h>
#include <unistd.h>

static int slowly(long call, int file) {
    usleep(10000);
    return syscall(call, file);
}

int fsync(int file) { return slowly(SYS_fsync, file); }

int fdatasync(int file) { return slowly(SYS_fdatasync, file); }
