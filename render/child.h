/* Runs work that may crash, hang or exhaust memory in a process of its own, which cannot outlive this one. */
#ifndef DRAFTER_RENDER_CHILD_H
#define DRAFTER_RENDER_CHILD_H
#include "render/sink.h"

#include <stdio.h>

typedef enum {
    CHILD_SUCCEEDED,
    CHILD_FAILED,
    CHILD_TIMED_OUT,
} ChildOutcome;

/* Writes its result to `out`; or returns false, having written why. It need free nothing. */
typedef bool ChildWork(const void *context, FILE *out);

/* Gives `work` so many seconds of processor time. `out`, an empty sink in memory, receives the result, or else the
 * reason for the failure. No other thread may be at work. */
ChildOutcome child_run(ChildWork *work, const void *context, unsigned seconds, Sink *out);

#endif
