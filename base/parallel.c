#include "base/parallel.h"

#include "base/limits.h"

#include <glib.h>
#include <pthread.h>
#include <stdatomic.h>

enum {
    HEAVY_SHARE = 32 /* a task is heavy if it is more than this part of a thread's work */
};

typedef struct {
    ParallelTask *task;
    void *context;
    const size_t *order; /* or NULL */
    size_t count;
    atomic_size_t next;
    atomic_uint workers;
} Loop;

static void *run_worker(void *argument)
{
    Loop *loop = argument;
    const unsigned worker = atomic_fetch_add(&loop->workers, 1);

    for (size_t index; (index = atomic_fetch_add(&loop->next, 1)) < loop->count;)
        loop->task(loop->context, loop->order ? loop->order[index] : index, worker);
    return NULL;
}

static void run_loop(Loop *loop, unsigned jobs)
{
    const size_t wanted = MIN(MAX(jobs, 1), loop->count);
    g_autofree pthread_t *threads = g_new(pthread_t, wanted);
    pthread_attr_t attributes;
    size_t started = 0;

    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, LIMIT_STACK_BYTES);
    while (started < wanted && pthread_create(&threads[started], &attributes, run_worker, loop) == 0)
        started++;
    pthread_attr_destroy(&attributes);
    if (started == 0) /* the system grants no thread, as under a tight memory limit */
        run_worker(loop);
    while (started > 0)
        pthread_join(threads[--started], NULL);
}

void parallel_for(unsigned jobs, size_t count, ParallelTask *task, void *context)
{
    run_loop(&(Loop){.task = task, .context = context, .count = count}, jobs);
}

void parallel_for_weighted(unsigned jobs, size_t count, ParallelTask *task, ParallelWeight *weight, void *context)
{
    g_autofree size_t *order = g_new(size_t, count);
    size_t total = 0;
    size_t placed = 0;

    for (size_t i = 0; i < count; i++)
        total += weight(context, i);
    const size_t light = total / MAX(jobs, 1) / HEAVY_SHARE;
    for (size_t i = 0; i < count; i++)
        if (weight(context, i) > light)
            order[placed++] = i;
    for (size_t i = 0; i < count; i++)
        if (weight(context, i) <= light)
            order[placed++] = i;
    run_loop(&(Loop){.task = task, .context = context, .order = order, .count = count}, jobs);
}
