/* How a run ends, and how it says why. The numbers are those of sysexits.h. */
#ifndef DRAFTER_CLI_OUTPUT_STATUS_H
#define DRAFTER_CLI_OUTPUT_STATUS_H
#include "base/glib.h"

typedef enum {
    STATUS_OK = 0,
    STATUS_FINDINGS = 1, /* --check found something */
    STATUS_USAGE = 64,
    STATUS_BAD_DATA = 65, /* also no such symbol, and --strict */
    STATUS_NO_INPUT = 66,
    STATUS_UNAVAILABLE = 69, /* a library is missing, or layout failed */
    STATUS_CANNOT_WRITE = 74,
} Status;

/* Prints `drafter: error: MESSAGE` on standard error, even under -q, and returns `status`. */
Status status_fail(Status status, const char *format, ...) G_GNUC_PRINTF(2, 3);

#endif
