// Preloaded into a server, this fails SQLite's writes or syncs while the folder DISK_FAULTS holds a
// file with the name of a fault.
#define _GNU_SOURCE
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

static int has_fault(const char* name) {
  char path[4096];
  snprintf(path, sizeof path, "%s/%s", getenv("DISK_FAULTS"), name);
  return access(path, F_OK) == 0;
}

static int fail_with(int cause) {
  errno = cause;
  return -1;
}

ssize_t pwrite64(int file, const void* bytes, size_t size, off64_t offset) {
  if (has_fault("write")) return fail_with(EIO);
  if (has_fault("full")) return fail_with(ENOSPC);
  if (has_fault("torn") && size > 512) {
    syscall(SYS_pwrite64, file, bytes, size / 2, offset);
    return fail_with(EIO);
  }
  return syscall(SYS_pwrite64, file, bytes, size, offset);
}

int fsync(int file) {
  return has_fault("sync") ? fail_with(EIO) : syscall(SYS_fsync, file);
}

int fdatasync(int file) {
  return has_fault("sync") ? fail_with(EIO) : syscall(SYS_fdatasync, file);
}
