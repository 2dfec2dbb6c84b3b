#include "render/rows.h"

#include "base/parallel.h"

#include <pthread.h>

enum {
    BATCH_ITEMS = 1024 /* so that a batch is still in the processor's cache when it leaves */
};

typedef struct {
    RowWriter *writer;
    const void *context;
    size_t count;
    Sink *batches; /* one for each job */

    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t turn_has_passed;
    size_t turn;
    Sink *sink;
    bool has_rows;
} Rows;

static void send_batch(Rows *rows, const Sink *batch)
{
    const size_t leading_comma = rows->has_rows ? 0 : 1;

    if (batch->length == 0)
        return;
    sink_write(rows->sink, batch->bytes + leading_comma, batch->length - leading_comma);
    rows->has_rows = true;
}

/* Batches start in order, so the one whose turn it is never waits for a later one. */
static void write_batch(void *context, size_t index, unsigned worker)
{
    Rows *rows = context;
    Sink batch = rows->batches[worker]; /* a copy, because neighbours in the array share a cache line */

    batch.length = 0;
    rows->writer(&batch, rows->context, index * BATCH_ITEMS, MIN((index + 1) * BATCH_ITEMS, rows->count));
    rows->batches[worker] = batch;

    pthread_mutex_lock(&rows->lock);
    while (rows->turn != index)
        pthread_cond_wait(&rows->turn_has_passed, &rows->lock);
    send_batch(rows, &batch);
    rows->turn++;
    pthread_cond_broadcast(&rows->turn_has_passed);
    pthread_mutex_unlock(&rows->lock);
}

void rows_write(Sink *sink, unsigned jobs, size_t count, RowWriter *writer, const void *context)
{
    Rows rows = {.writer = writer, .context = context, .count = count, .batches = g_new0(Sink, jobs), .sink = sink};

    pthread_mutex_init(&rows.lock, NULL);
    pthread_cond_init(&rows.turn_has_passed, NULL);
    sink_byte(sink, '[');
    parallel_for(jobs, (count + BATCH_ITEMS - 1) / BATCH_ITEMS, write_batch, &rows);
    sink_text(sink, rows.has_rows ? "\n]" : "]");
    pthread_cond_destroy(&rows.turn_has_passed);
    pthread_mutex_destroy(&rows.lock);
    for (unsigned i = 0; i < jobs; i++)
        sink_release(&rows.batches[i]);
    g_free(rows.batches);
}
