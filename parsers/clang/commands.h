/* How each file is to be compiled: by a compilation database, or by flags that the user gave. */
#ifndef DRAFTER_PARSERS_CLANG_COMMANDS_H
#define DRAFTER_PARSERS_CLANG_COMMANDS_H
#include "base/glib.h"
#include "parsers/clang/libclang.h"

typedef struct {
    char *folder;         /* where it runs; NULL for the present one */
    GPtrArray *arguments; /* with the file, without the compiler's name or any flag that writes a file */
} CompileCommand;

/* For the file at `path`. `flags` is NULL-terminated, or NULL. */
CompileCommand *compile_command_new(const char *path, const char *const *flags);

/* Has the command use `sdk`, unless it names one. Apple's compiler is told by its launcher; libclang has none. */
void compile_command_default_sdk(CompileCommand *command, const char *sdk);

/* An empty table from real paths to commands, which owns both. */
GHashTable *compile_commands_new(void);

/* Reads the compile_commands.json of `folder` into such a table, with `flags` added to each command.
 * A file that is compiled twice has its first command. NULL if there is no database or it is malformed. */
GHashTable *compile_commands_read(const Libclang *clang, const char *folder, const char *const *flags);

#endif
