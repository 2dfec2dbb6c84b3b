#include "graph/languages/swift_objc/cocoa.h"

#include "graph/conventions/attributes.h"

enum {
    LONGEST_SWIFT_NAME = 255 /* that is cut from a selector, or the cuts of a long one would fill the memory */
};

Name cocoa_getter_name(const Symbol *property, Name name)
{
    const Name given = symbol_given_name(property, WORD_getter);
    return given ? given : name;
}

Name cocoa_setter_name(Names *names, const Symbol *property, Name name)
{
    const Name given = symbol_given_name(property, WORD_setter);
    if (given)
        return given;

    g_autofree char *usual = g_strconcat("set", names_text(names, name), ":", NULL);
    usual[strlen("set")] = g_ascii_toupper(usual[strlen("set")]);
    return names_of(names, usual);
}

static size_t accessor_prefix_length(const char *selector)
{
    static const char *const PREFIXES[] = {"is", "get", "set"};

    for (size_t i = 0; i < COUNT_OF(PREFIXES); i++)
        if (g_str_has_prefix(selector, PREFIXES[i]))
            return strlen(PREFIXES[i]);
    return 0;
}

Name cocoa_key_of_accessor(Names *names, const char *selector)
{
    const size_t start = accessor_prefix_length(selector);
    const char *colon = strchr(selector, ':');

    if (start == 0 || g_ascii_islower(selector[start]) || !selector[start] || (colon && colon[1]))
        return NO_NAME;
    g_autofree char *key = g_strndup(selector + start, strcspn(selector + start, ":"));
    if (key[0] && !g_ascii_isupper(key[1]))
        key[0] = g_ascii_tolower(key[0]);
    return names_of(names, key);
}

bool cocoa_ends_word(const char *selector, size_t length)
{
    return selector[length] == ':' || !selector[length] ||
           (length <= LONGEST_SWIFT_NAME && g_ascii_isupper(selector[length]) &&
            !g_ascii_isupper(selector[length - 1]));
}

void cocoa_index_given_name(NameIndex *index, const Symbol *symbol, const char *attribute_name, unsigned kinds)
{
    const Node *attribute = attributes_find(index->names, symbol, attribute_name);
    const Node *label = attribute ? node_child(attribute, NODE_LABEL) : NULL;

    if (!label)
        return;
    const char *text = names_text(index->names, label->name);
    text = strrchr(text, '.') ? strrchr(text, '.') + 1 : text;
    name_index_add(index, names_intern(index->names, text, strcspn(text, "(")), symbol, kinds);
}
