/* The names that Kotlin's code mentions, and those to which its declarations answer. */
#include "base/one_of.h"
#include "graph/languages/java/conventions.h"
#include "graph/languages/kotlin/conventions.h"
#include "graph/languages/kotlin/jvm.h"
#include "graph/languages/kotlin/symbols.h"

/* An operator on a value of unknown type leaves no edge, so these are taken to name every `operator fun`. */
static bool may_call_operator(const Node *node)
{
    switch (node->kind) {
    case NODE_UNARY:
    case NODE_BINARY:
    case NODE_SUBSCRIPT:
    case NODE_APPLY:
    case NODE_FOR_EACH:
    case NODE_TUPLE_PATTERN:
        return true;
    case NODE_ASSIGN:
        return node->name != SIGN_ASSIGN;
    default:
        return node->kind == NODE_VARIABLE && node->flags & VARIABLE_DELEGATED;
    }
}

/* It may invoke a value, or call an extension of a supertype that a library's class is not known to have. */
static void read_call(MentionReader *reader, const Node *call)
{
    mention_add(reader, WORD_invoke, call->line, MENTION_CALL, RESOLVED_CALL);
    mention_add(reader, call->name, call->line, MENTION_LIBRARY_CALL, RESOLVED_TO_DECLARATION);
}

void kotlin_read_mentions(MentionReader *reader, const Node *node)
{
    java_read_mentions(reader, node);
    if (node->kind == NODE_PARAMETER)
        mention_note_local(reader, node->name);
    if (node->kind == NODE_MEMBER || node->kind == NODE_METHOD_REFERENCE ||
        (node->kind == NODE_NAME && !mention_is_local(reader, node->name)))
        mention_add(reader, node->name, node->line, MENTION_VALUE, RESOLVED_ANY);
    else if (node->kind == NODE_CALL)
        read_call(reader, node);
    else if (may_call_operator(node))
        mention_add(reader, WORD_operator, node->line, MENTION_CALL, RESOLVED_NEVER);
}

/* Java's code calls a declaration by the names that it is compiled to. */
static void index_compiled_names(NameIndex *index, const Symbol *method)
{
    const AccessorNames usual = jvm_name_accessors(index->names, method->name);

    if (method->form == METHOD_FORM_PROPERTY) {
        name_index_add(index, jvm_given_name(method->node, WORD_get, usual.getter), method, MENTION_CALL);
        name_index_add(index, jvm_given_name(method->node, WORD_set, usual.setter), method, MENTION_CALL);
    } else {
        name_index_add(index, jvm_given_name(method->node, NO_NAME, NO_NAME), method, MENTION_CALL);
    }
}

void kotlin_index_names(NameIndex *index, const Symbol *symbol)
{
    unsigned kinds = MENTION_TEXT | MENTION_CALL | (kotlin_receiver_of(symbol) ? MENTION_LIBRARY_CALL : 0);

    if (symbol->kind == SYMBOL_TYPE)
        kinds |= MENTION_TYPE;
    else if (symbol->form == METHOD_FORM_PROPERTY)
        kinds |= MENTION_VALUE;
    name_index_add(index, symbol->name, symbol, kinds);
    if (symbol->kind == SYMBOL_METHOD && symbol->name)
        index_compiled_names(index, symbol);
    if (kotlin_has_keyword(symbol, WORD_operator) && symbol->name != WORD_invoke)
        name_index_add(index, WORD_operator, symbol, MENTION_CALL);
}

/* A multiplatform project has source sets such as `commonMain` and `iosMain`, of which a framework is built. */
static bool may_be_in_framework(const Names *names, const Symbol *symbol)
{
    const char *set = names_text(names, symbol->unit->source_set);

    return symbol->language == LANGUAGE_KOTLIN && !symbol_has(symbol, MODIFIER_PRIVATE | MODIFIER_INTERNAL) &&
           g_str_has_suffix(set, "Main") && !STARTS_WITH_ONE_OF(set, "android", "jvm", "desktop", "js", "wasm");
}

/* No edge leads from Swift into that framework, so each name that Swift could not resolve may be Kotlin's. */
static void look_up_from_swift(const NameIndex *index, const Mention *mention, Symbols *found)
{
    Symbols named = {0};

    if (mention->kind & (MENTION_CALL | MENTION_LIBRARY_CALL | MENTION_VALUE))
        name_index_find(index, mention->name, MENTION_CALL, PLATFORM_JVM, &named);
    FOR_EACH (symbol, &named)
        if (may_be_in_framework(index->names, *symbol))
            VECTOR_PUSH(found, *symbol);
    VECTOR_FREE(&named);
}

/* What Kotlin writes as a property may be a getter and a setter of Java's. */
void kotlin_look_up_respelled(const NameIndex *index, const Mention *mention, Symbols *found)
{
    if (mention->platform == PLATFORM_APPLE)
        look_up_from_swift(index, mention, found);
    if (mention->kind != MENTION_VALUE || mention->platform != PLATFORM_JVM)
        return;
    const AccessorNames accessors = jvm_name_accessors(index->names, mention->name);

    name_index_find(index, accessors.getter, MENTION_CALL, mention->platform, found);
    name_index_find(index, accessors.setter, MENTION_CALL, mention->platform, found);
}
