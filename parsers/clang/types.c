/* Clang's types, written as our own parser would have read them. */
#include "parsers/clang/translator.h"

static bool is_class_object(const Translator *translator, ClangType object)
{
    g_autofree char *spelling = libclang_take(translator->clang, translator->clang->getTypeSpelling(object));
    return g_str_has_prefix(spelling, "Class");
}

/* `Name<Arguments><Protocols> *`, `id<Protocols>` or `Class<Protocols>`, from what the pointer points at. */
static void translate_object(Translator *translator, ClangType object, Place place)
{
    const Libclang *clang = translator->clang;
    const ClangCursor interface = clang->getTypeDeclaration(object);
    const uint32_t start = translator->nodes.count;

    for (unsigned i = 0; i < clang->Type_getNumObjCTypeArgs(object); i++)
        translate_type(translator, clang->Type_getObjCTypeArg(object, i), place);
    for (unsigned i = 0; i < clang->Type_getNumObjCProtocolRefs(object); i++)
        translator_emit_leaf(translator, NODE_NAMED_TYPE, 0,
                             translator_spelling(translator, clang->Type_getObjCProtocolDecl(object, i)), place);
    if (interface.kind != CURSOR_INTERFACE) {
        translator_emit(translator, start, NODE_NAMED_TYPE, 0,
                        is_class_object(translator, object) ? WORD_Class : WORD_id, place);
        return;
    }
    translator_note(translator, &translator->classes, interface);
    translator_emit(translator, start, NODE_NAMED_TYPE, 0, translator_spelling(translator, interface), place);
    translator_emit(translator, start, NODE_POINTER_TYPE, 0, NO_NAME, place);
}

static bool is_function(ClangType type)
{
    return type.kind == CLANG_TYPE_FUNCTION || type.kind == CLANG_TYPE_OLD_FUNCTION;
}

void translate_type(Translator *translator, ClangType type, Place place)
{
    const Libclang *clang = translator->clang;
    const ClangType canonical = clang->getCanonicalType(type);
    const uint32_t start = translator->nodes.count;

    switch (canonical.kind) {
    case CLANG_TYPE_OBJECT_POINTER:
        translate_object(translator, clang->getPointeeType(canonical), place);
        break;
    case CLANG_TYPE_POINTER:
    case CLANG_TYPE_BLOCK:
    case CLANG_TYPE_REFERENCE:
    case CLANG_TYPE_MOVE_REFERENCE:
        translate_type(translator, clang->getPointeeType(canonical), place);
        if (canonical.kind == CLANG_TYPE_POINTER && !is_function(clang->getPointeeType(canonical)))
            translator_emit(translator, start, NODE_POINTER_TYPE, 0, NO_NAME, place);
        break;
    case CLANG_TYPE_FUNCTION:
    case CLANG_TYPE_OLD_FUNCTION: /* the parameters of a block literal have types of their own */
        translate_type(translator, clang->getResultType(canonical), place);
        translator_emit(translator, start, NODE_FUNCTION_TYPE, 0, NO_NAME, place);
        break;
    case CLANG_TYPE_RECORD: {
        const Name name = translator_spelling(translator, clang->getTypeDeclaration(canonical));
        translator_emit_leaf(translator, NODE_NAMED_TYPE, 0, name ? name : WORD_struct, place);
        break;
    }
    default:
        translator_emit_leaf(translator, NODE_NAMED_TYPE, 0, canonical.kind == CLANG_TYPE_VOID ? WORD_void : WORD_int,
                             place);
    }
}

bool translator_is_telling(const Translator *translator, ClangType type)
{
    const Libclang *clang = translator->clang;
    const ClangType canonical = clang->getCanonicalType(type);

    if (canonical.kind != CLANG_TYPE_OBJECT_POINTER) /* dot syntax and subscripts hide the type of their result */
        return canonical.kind > CLANG_TYPE_UNEXPOSED;

    const ClangType object = clang->getPointeeType(canonical);
    return clang->getTypeDeclaration(object).kind == CURSOR_INTERFACE || clang->Type_getNumObjCProtocolRefs(object) > 0;
}
