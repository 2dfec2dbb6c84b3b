/* The entries of a jar, an aar, a jmod or an APK, which are zip files, or of a JDK's lib/modules. An archive belongs to
 * one thread. A function that fails returns NULL and sets `*problem` to a message, which the caller frees. */
#ifndef DRAFTER_PARSERS_CLASSPATH_ARCHIVE_H
#define DRAFTER_PARSERS_CLASSPATH_ARCHIVE_H
#include "base/common.h"
#include "base/glib.h"

typedef struct Archive Archive;

/* Keeps a reference to `bytes`. The zip may follow a header, as in a jmod or after a launcher script. */
Archive *archive_open(GBytes *bytes, char **problem);
void archive_close(Archive *archive);

/* Whether it is a lib/modules, whose entries' names start with their module. False for NULL. */
bool archive_is_runtime_image(const Archive *archive);

size_t archive_entry_count(const Archive *archive);

/* Valid as long as the archive. */
const char *archive_entry_name(const Archive *archive, size_t index);

/* As declared, which may be false. */
size_t archive_entry_size(const Archive *archive, size_t index);

/* Refuses an entry that inflates to more than `limit` bytes, whatever size it declares. */
GBytes *archive_read(Archive *archive, size_t index, size_t limit, char **problem);

#endif
