/* Removes an unfinished file if a signal ends the program. */
#ifndef DRAFTER_CLI_CLEANUP_H
#define DRAFTER_CLI_CLEANUP_H

/* Creates a file from `pattern`, whose last six characters it replaces, and watches it until cleanup_forget.
 * The pattern must last as long. Returns its descriptor, or -1 with errno set. One file is watched at a time. */
int cleanup_create(char *pattern);

void cleanup_forget(void);

#endif
