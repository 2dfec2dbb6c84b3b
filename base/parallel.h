/* A loop spread over threads. */
#ifndef DRAFTER_BASE_PARALLEL_H
#define DRAFTER_BASE_PARALLEL_H
#include "base/common.h"

/* `worker` is below the number of jobs, and no two threads share one: use it to index per-thread state. */
typedef void ParallelTask(void *context, size_t index, unsigned worker);

/* Runs `task` for each index below `count`, started in order, and returns when all have ended.
 * Even one job gets a thread, because only these threads have a stack of LIMIT_STACK_BYTES. */
void parallel_for(unsigned jobs, size_t count, ParallelTask *task, void *context);

typedef size_t ParallelWeight(const void *context, size_t index);

/* The same for tasks of unequal weight. The few heavy ones start first, so that no thread is left alone with one at the
 * end. Of the others a thread takes several neighbours, which tend to need the same memory. */
void parallel_for_weighted(unsigned jobs, size_t count, ParallelTask *task, ParallelWeight *weight, void *context);

#endif
