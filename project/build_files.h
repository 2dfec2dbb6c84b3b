/* Finds the build files in a folder, and reads them from the disk. */
#ifndef DRAFTER_PROJECT_BUILD_FILES_H
#define DRAFTER_PROJECT_BUILD_FILES_H
#include "parsers/build/builds.h"

/* Appends the absolute paths of the build files in the absolute `folder`. They live in `arena`. */
void build_files_list(Texts *paths, Arena *arena, const char *folder);

/* The content, for g_free; or NULL, with `*reason` set unless there is no such file. */
char *build_files_read_text(const Texts *confinement, const char *path, size_t *length, const char **reason);

/* `paths` are sorted. The builds must be released. */
void build_files_read(Builds *builds, const Texts *paths, const Texts *confinement);

#endif
