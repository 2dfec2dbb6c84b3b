#include "graph/symbol.h"

uint32_t symbol_last_line(const Symbol *symbol)
{
    const Node *end = symbol->node ? node_child(symbol->node, NODE_END) : NULL;
    return end ? end->line : symbol_line(symbol);
}

bool symbol_is_anonymous(const Symbol *symbol)
{
    return symbol->kind == SYMBOL_TYPE && symbol->name == NO_NAME;
}

bool symbol_has_body(const Symbol *symbol)
{
    if (!symbol->node)
        return false;
    FOR_CHILDREN (child, symbol->node)
        if (child->kind == NODE_BLOCK || (child->kind == NODE_ACCESSOR && node_child(child, NODE_BLOCK)))
            return true;
    return false;
}

const Node *symbol_attribute(const Symbol *symbol, Name name)
{
    for (; symbol; symbol = symbol->redeclaration) {
        const Node *attribute = symbol->node ? node_attribute(symbol->node, name) : NULL;
        if (attribute)
            return attribute;
    }
    return NULL;
}

Name symbol_given_name(const Symbol *symbol, Name attribute)
{
    const Node *found = symbol_attribute(symbol, attribute);
    const Node *label = found ? node_child(found, NODE_LABEL) : NULL;

    return label ? label->name : NO_NAME;
}

bool symbol_only_observes(const Symbol *property)
{
    FOR_CHILDREN (child, property->node)
        if (child->kind == NODE_ACCESSOR && child->name != WORD_willSet && child->name != WORD_didSet)
            return false;
    return true;
}
