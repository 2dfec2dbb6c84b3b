#include "cli/output/cleanup.h"

#include "base/common.h"
#include "base/glib.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdatomic.h>
#include <sys/wait.h>
#include <unistd.h>

static const int FATAL_SIGNALS[] = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM, SIGXCPU, SIGXFSZ, SIGABRT};

/* A handler takes no argument of ours, so these cannot be passed in. */
static const char *_Atomic watched_path;
static atomic_bool is_folder;

/* A handler may not read a folder, but it may start a program. */
static void remove_folder(const char *path)
{
    char *const arguments[] = {"rm", "-rf", "--", (char *)path, NULL};
    pid_t child = 0;

    if (posix_spawn(&child, "/bin/rm", NULL, NULL, arguments, (char *const[]){NULL}) == 0)
        waitpid(child, NULL, 0);
}

static void remove_and_end(int number)
{
    const char *path = atomic_load(&watched_path);

    if (path && atomic_load(&is_folder))
        remove_folder(path);
    else if (path)
        unlink(path);
    signal(number, SIG_DFL);
    raise(number);
}

/* A signal that the caller ignores, as under nohup, stays ignored. */
static void catch_signal(int number)
{
    struct sigaction action;

    if (sigaction(number, NULL, &action) != 0 || action.sa_handler != SIG_DFL)
        return;
    action.sa_handler = remove_and_end;
    sigaction(number, &action, NULL);
}

/* It comes before the path is made, so that the path never exists unwatched. */
static void watch(const char *path, bool as_folder)
{
    for (size_t i = 0; i < COUNT_OF(FATAL_SIGNALS); i++)
        catch_signal(FATAL_SIGNALS[i]);
    atomic_store(&is_folder, as_folder);
    atomic_store(&watched_path, path);
}

int cleanup_create(char *pattern)
{
    watch(pattern, false);
    return g_mkstemp_full(pattern, O_WRONLY | O_CLOEXEC, 0666);
}

bool cleanup_create_folder(char *pattern)
{
    watch(pattern, true);
    if (g_mkdtemp(pattern))
        return true;
    cleanup_forget();
    return false;
}

void cleanup_forget(void)
{
    atomic_store(&watched_path, NULL);
}
