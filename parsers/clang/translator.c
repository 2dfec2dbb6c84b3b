#include "parsers/clang/translator.h"

static int collect_child(ClangCursor child, G_GNUC_UNUSED ClangCursor parent, void *context)
{
    VECTOR_PUSH((ClangCursors *)context, child);
    return CLANG_VISIT_NEXT_SIBLING;
}

ClangCursors translator_children(const Translator *translator, ClangCursor cursor)
{
    ClangCursors children = {0};

    translator->clang->visitChildren(cursor, collect_child, &children);
    return children;
}

ClangCursor translator_child(const Translator *translator, ClangCursor cursor, ClangCursorKind kind)
{
    ClangCursors children = translator_children(translator, cursor);
    ClangCursor found = {0};

    FOR_EACH (child, &children)
        if (child->kind == (int)kind && !found.kind)
            found = *child;
    VECTOR_FREE(&children);
    return found;
}

Name translator_name(const Translator *translator, ClangString string)
{
    const char *text = translator->clang->getCString(string);
    const Name name = text ? names_of(translator->names, text) : NO_NAME;

    translator->clang->disposeString(string);
    return name;
}

Name translator_spelling(const Translator *translator, ClangCursor cursor)
{
    return translator_name(translator, translator->clang->getCursorSpelling(cursor));
}

Place translator_locate(const Translator *translator, ClangLocation location)
{
    Place place = {0};

    translator->clang->getFileLocation(location, &place.file, &place.line, &place.column, &place.offset);
    return place;
}

Place translator_place(const Translator *translator, ClangCursor cursor)
{
    return translator_locate(translator, translator->clang->getCursorLocation(cursor));
}

const char *translator_text(const Translator *translator, Place place)
{
    size_t size = 0;
    const char *text = place.file ? translator->clang->getFileContents(translator->unit, place.file, &size) : NULL;

    return text && place.offset < size ? text + place.offset : "";
}

/* Before version 19, only tokenizing leads into a macro's body. */
const char *translator_token_text(const Translator *translator, ClangLocation location)
{
    const Libclang *clang = translator->clang;
    ClangToken *tokens = NULL;
    unsigned count = 0;

    clang->tokenize(translator->unit, clang->getRange(location, location), &tokens, &count);
    if (count == 0)
        return "";

    const Place place = translator_locate(translator, clang->getTokenLocation(translator->unit, tokens[0]));
    clang->disposeTokens(translator->unit, tokens, count);
    return translator_text(translator, place);
}

uint32_t translator_file(Translator *translator, ClangFile *file)
{
    if (!file)
        return NO_FILE;

    void **known = map_slot(&translator->file_indices, (uintptr_t)file);
    if (!*known) {
        g_autofree char *path = libclang_take(translator->clang, translator->clang->getFileName(file));
        g_autofree char *real_path = realpath(path, NULL);
        const void *entry = real_path ? g_hash_table_lookup(translator->project_files, real_path) : NULL;
        *known = GUINT_TO_POINTER(GPOINTER_TO_UINT(entry) + 1);
    }
    return GPOINTER_TO_UINT(*known) - 2;
}

void translator_note(Translator *translator, ClangCursors *list, ClangCursor cursor)
{
    const Name key = translator_name(translator, translator->clang->getCursorUSR(cursor));

    if (key && !map_get(&translator->seen, key)) {
        map_put(&translator->seen, key, translator);
        VECTOR_PUSH(list, cursor);
    }
}

void translator_emit(Translator *translator, uint32_t start, NodeKind kind, unsigned flags, Name name, Place place)
{
    const uint32_t size = translator->nodes.count - start + 1;
    const uint16_t column = (uint16_t)MIN(place.column, UINT16_MAX);

    VECTOR_PUSH(&translator->nodes, (Node){(uint8_t)kind, (uint8_t)flags, column, size, name, place.line});
}
