#include "graph/keep/constants.h"

#include "graph/keep/places.h"
#include "graph/link/linker.h"

static bool has_type_of_constant(const Symbol *field)
{
    const Symbol *class = type_symbol(field->type);

    return field->kind == SYMBOL_FIELD && field->language == LANGUAGE_JAVA &&
           (type_is(field->type, TYPE_PRIMITIVE) || (class && class->name == WORD_String));
}

static bool is_constant_part(const Node *node)
{
    if (node->kind == NODE_LITERAL)
        return node->flags != LITERAL_NULL;
    return node->kind == NODE_UNARY || node->kind == NODE_BINARY || node->kind == NODE_CONDITIONAL ||
           node->kind == NODE_CAST || node->kind == NODE_NAMED_TYPE;
}

static bool has_constant_value(const Program *program, const Symbol *field, const bool *constants)
{
    const Node *value = field->unit->is_compiled ? NULL : node_expression_child(field->node);
    const Symbol *initializer = tables_of(field->owner)->initializers[symbol_has(field, MODIFIER_STATIC)];

    for (const Node *node = value; value && node < node_next(value);) {
        if (is_constant_part(node)) {
            node++;
            continue;
        }
        const Symbol *named = initializer ? places_use_at(program->adjacency, initializer, node, EDGE_FIELD_USE) : NULL;
        if (!named || !constants[named->index])
            return false;
        node = node_next(node);
    }
    return value != NULL;
}

bool *constants_find(const Program *program)
{
    const Symbols *symbols = &program->graph->symbols;
    bool *constants = g_new0(bool, symbols->count);
    Symbols undecided = {0};

    /* A library shows no values, but its static fields of these types are nearly always constant. */
    FOR_EACH (symbol, symbols) {
        if (!has_type_of_constant(*symbol))
            continue;
        if (!program_has(*symbol))
            constants[(*symbol)->index] = symbol_has(*symbol, MODIFIER_STATIC);
        else if (symbol_has(*symbol, MODIFIER_FINAL))
            VECTOR_PUSH(&undecided, *symbol);
    }
    for (uint32_t before = UINT32_MAX; undecided.count < before;) {
        before = undecided.count;
        undecided.count = 0;
        for (uint32_t i = 0; i < before; i++) {
            const Symbol *field = undecided.items[i];
            constants[field->index] = has_constant_value(program, field, constants);
            if (!constants[field->index])
                undecided.items[undecided.count++] = field;
        }
    }
    VECTOR_FREE(&undecided);
    return constants;
}
