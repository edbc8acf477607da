/* Preloaded into the server, this keeps what a power cut would leave in the folder $SYNCED: for each
 * file its bytes as of its last sync, and for each folder its names as of its own. Both are stored
 * under their inode's number.
 *
 * Once the file $SYNCED/armed exists, the power goes after $CUT_AFTER more syncs of folders. */
#define _GNU_SOURCE
#include <dirent.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static pthread_mutex_t disk = PTHREAD_MUTEX_INITIALIZER;

static void list(const char *path, FILE *out) {
    DIR *folder = opendir(path);
    struct stat found;
    for (struct dirent *entry; (entry = readdir(folder));) {
        /* It stays open, so that no other file is given this inode. */
        int held = entry->d_name[0] == '.' ? -1 : openat(dirfd(folder), entry->d_name, O_PATH);
        if (held >= 0 && fstat(held, &found) == 0) {
            const char *kind = S_ISDIR(found.st_mode) ? "folder" : "file";
            fprintf(out, "%s %lu %s\n", kind, (unsigned long)found.st_ino, entry->d_name);
        }
    }
    closedir(folder);
}

static void copy(const char *path, FILE *out) {
    static char bytes[1 << 16];
    FILE *in = fopen(path, "r");
    for (size_t length; (length = fread(bytes, 1, sizeof bytes, in));) fwrite(bytes, 1, length, out);
    fclose(in);
}

int fsync(int file) {
    static int folder_syncs;
    char path[64], draft[4096], kept[4096], armed[4096];
    struct stat found;
    fstat(file, &found);
    snprintf(path, sizeof path, "/proc/self/fd/%d", file);
    snprintf(draft, sizeof draft, "%s/draft", getenv("SYNCED"));
    snprintf(armed, sizeof armed, "%s/armed", getenv("SYNCED"));
    snprintf(kept, sizeof kept, "%s/%lu", getenv("SYNCED"), (unsigned long)found.st_ino);

    pthread_mutex_lock(&disk);
    FILE *out = fopen(draft, "w");
    (S_ISDIR(found.st_mode) ? list : copy)(path, out);
    fclose(out);
    rename(draft, kept);
    if (S_ISDIR(found.st_mode) && access(armed, F_OK) == 0 && ++folder_syncs == atoi(getenv("CUT_AFTER"))) {
        _exit(1);
    }
    pthread_mutex_unlock(&disk);
    return 0;
}

int fdatasync(int file) { return fsync(file); }

/* sled's writes wait for a copy, which is then of one instant. */
ssize_t pwrite64(int file, const void *bytes, size_t length, off64_t at) {
    pthread_mutex_lock(&disk);
    ssize_t written = syscall(SYS_pwrite64, file, bytes, length, at);
    pthread_mutex_unlock(&disk);
    return written;
}
