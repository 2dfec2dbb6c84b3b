/* Turns clang's cursors into drafter's nodes. It runs in a process that ends with the unit, and frees little. */
#ifndef DRAFTER_PARSERS_CLANG_TRANSLATOR_H
#define DRAFTER_PARSERS_CLANG_TRANSLATOR_H
#include "base/map.h"
#include "parsers/clang/findings.h"
#include "parsers/clang/libclang.h"

typedef VECTOR(ClangCursor) ClangCursors;

/* Where something is written: in a macro's argument, or else where the macro is used. */
typedef struct {
    ClangFile *file;
    unsigned line, column, offset;
} Place;

typedef struct {
    const Libclang *clang;
    ClangUnit *unit;
    Names *names;
    GHashTable *project_files; /* real path -> index + 1 */
    Map file_indices;          /* ClangFile -> index + 2, where NO_FILE wraps round to 1 */

    Nodes nodes; /* of the present definition, in postorder */
    uint32_t depth;
    bool is_sound;

    /* Met in code, and yet to be written out. Each is met once, by its key in `seen`. */
    ClangCursors instantiations, classes;
    Map seen;
} Translator;

/* translator.c */

/* The caller frees the vector. */
ClangCursors translator_children(const Translator *translator, ClangCursor cursor);

/* The first child of this kind, or a cursor of kind 0. */
ClangCursor translator_child(const Translator *translator, ClangCursor cursor, ClangCursorKind kind);

/* Disposes of `string`. */
Name translator_name(const Translator *translator, ClangString string);

Name translator_spelling(const Translator *translator, ClangCursor cursor);
Place translator_locate(const Translator *translator, ClangLocation location);
Place translator_place(const Translator *translator, ClangCursor cursor);

/* The text from `place` to the end of its file, NUL-terminated. */
const char *translator_text(const Translator *translator, Place place);

/* The same from the token at `location`, even if that is in a macro's body. */
const char *translator_token_text(const Translator *translator, ClangLocation location);

/* Its index among the project's files, or NO_FILE. */
uint32_t translator_file(Translator *translator, ClangFile *file);

/* Adds `cursor` to `list`, unless it was added before. */
void translator_note(Translator *translator, ClangCursors *list, ClangCursor cursor);

/* Emits a node whose children are the nodes from index `start` on. */
void translator_emit(Translator *translator, uint32_t start, NodeKind kind, unsigned flags, Name name, Place place);

static inline void translator_emit_leaf(Translator *translator, NodeKind kind, unsigned flags, Name name, Place place)
{
    translator_emit(translator, translator->nodes.count, kind, flags, name, place);
}

/* types.c */

/* Emits one node. Typedefs are seen through, and what has no members is `int`. */
void translate_type(Translator *translator, ClangType type, Place place);

/* Whether a type says more than `id` or `Class` do. */
bool translator_is_telling(const Translator *translator, ClangType type);

/* code.c */

/* Emits a PARAMETER for each that `cursor` has. */
void translate_parameters(Translator *translator, ClangCursor cursor);

/* Emits one node for an expression, and any number for a statement. */
void translate_code(Translator *translator, ClangCursor cursor);

/* The same for an expression, but of the type that clang gives it, if that is telling. */
void translate_typed(Translator *translator, ClangCursor cursor, ClangType type);

static inline bool cursor_is_expression(ClangCursor cursor)
{
    return cursor.kind >= CURSOR_FIRST_EXPRESSION && cursor.kind < CURSOR_FIRST_STATEMENT;
}

/* calls.c. Each takes the cursor and those of its children that are expressions. */
void translate_message(Translator *translator, ClangCursor cursor, const ClangCursors *operands);
void translate_call(Translator *translator, ClangCursor cursor, const ClangCursors *operands);
void translate_member(Translator *translator, ClangCursor cursor, const ClangCursors *operands);
void translate_selector(Translator *translator, ClangCursor cursor);

#endif
