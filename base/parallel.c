#include "base/parallel.h"

#include "base/limits.h"
#include "base/vector.h"

#include <pthread.h>
#include <stdatomic.h>

enum {
    RUNS_PER_JOB = 256,
    HEAVY_RUN = 8 /* times the usual weight */
};

typedef struct {
    ParallelTask *task;
    void *context;
    size_t count;
    atomic_size_t next;
    atomic_uint workers;
} Loop;

/* Neighbouring tasks that one thread takes together. */
typedef struct {
    size_t start, end;
} Run;

typedef struct {
    ParallelTask *task;
    void *context;
    VECTOR(Run) runs;
} Schedule;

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

static void take_run(void *context, size_t run, unsigned worker)
{
    const Schedule *schedule = context;

    for (size_t i = schedule->runs.items[run].start; i < schedule->runs.items[run].end; i++)
        schedule->task(schedule->context, i, worker);
}

void parallel_for_weighted(unsigned jobs, size_t count, ParallelTask *task, ParallelWeight *weight, void *context)
{
    Schedule schedule = {.task = task, .context = context};
    VECTOR(Run) light = {0};
    size_t total = 0;

    for (size_t i = 0; i < count; i++)
        total += weight(context, i);
    const size_t usual = total / MAX(jobs, 1) / RUNS_PER_JOB;
    for (Run run = {0}; run.start < count; run.start = run.end) {
        size_t sum = 0;
        while (run.end < count && sum <= usual)
            sum += weight(context, run.end++);
        if (sum > usual * HEAVY_RUN)
            VECTOR_PUSH(&schedule.runs, run);
        else
            VECTOR_PUSH(&light, run);
    }
    FOR_EACH (run, &light)
        VECTOR_PUSH(&schedule.runs, *run);
    parallel_for(jobs, schedule.runs.count, take_run, &schedule);
    VECTOR_FREE(&light);
    VECTOR_FREE(&schedule.runs);
}
