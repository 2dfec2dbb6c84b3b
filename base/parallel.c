#include "base/parallel.h"

#include "base/limits.h"

#include <glib.h>
#include <pthread.h>
#include <stdatomic.h>

typedef struct {
    ParallelTask *task;
    void *context;
    size_t count;
    atomic_size_t next;
    atomic_uint workers;
} Loop;

static void *run_worker(void *argument)
{
    Loop *loop = argument;
    const unsigned worker = atomic_fetch_add(&loop->workers, 1);

    for (size_t index; (index = atomic_fetch_add(&loop->next, 1)) < loop->count;)
        loop->task(loop->context, index, worker);
    return NULL;
}

void parallel_for(unsigned jobs, size_t count, ParallelTask *task, void *context)
{
    Loop loop = {.task = task, .context = context, .count = count};
    const size_t wanted = MIN(MAX(jobs, 1), count);
    g_autofree pthread_t *threads = g_new(pthread_t, wanted);
    pthread_attr_t attributes;
    size_t started = 0;

    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, LIMIT_STACK_BYTES);
    while (started < wanted && pthread_create(&threads[started], &attributes, run_worker, &loop) == 0)
        started++;
    pthread_attr_destroy(&attributes);
    if (started == 0) /* the system grants no thread, as under a tight memory limit */
        run_worker(&loop);
    while (started > 0)
        pthread_join(threads[--started], NULL);
}
