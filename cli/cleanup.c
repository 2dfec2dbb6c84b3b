#include "cli/cleanup.h"

#include "base/common.h"

#include <fcntl.h>
#include <glib.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

static const int FATAL_SIGNALS[] = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM, SIGXCPU, SIGXFSZ, SIGABRT};

/* A handler takes no argument of ours, so this cannot be passed in. */
static const char *_Atomic watched_path;

static void remove_and_end(int number)
{
    const char *path = atomic_load(&watched_path);

    if (path)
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

int cleanup_create(char *pattern)
{
    for (size_t i = 0; i < COUNT_OF(FATAL_SIGNALS); i++)
        catch_signal(FATAL_SIGNALS[i]);
    atomic_store(&watched_path, pattern); /* first, so that the file never exists unwatched */
    return g_mkstemp_full(pattern, O_WRONLY | O_CLOEXEC, 0666);
}

void cleanup_forget(void)
{
    atomic_store(&watched_path, NULL);
}
