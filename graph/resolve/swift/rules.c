/* Swift's postfix expressions and patterns, and its entry in the table of languages. */
#include "graph/link/hierarchy.h"
#include "graph/link/members.h"
#include "graph/resolve/swift/swift.h"

static const Type *type_of_super(Resolver *resolver)
{
    const Symbol *own = resolver_own_type(resolver);
    const Type *superclass = own ? hierarchy_superclass(own) : NULL;

    return type_is(swift_self(resolver), TYPE_META) ? resolver_meta(resolver, superclass) : superclass;
}

static const Type *type_of_chain(Resolver *resolver, const Node *node, const Type *expected)
{
    const Type *optional = swift_type_of_receiver(resolver, node, expected);

    if (type_is(optional, TYPE_META) && node[1].kind == NODE_NAME &&
        g_ascii_isupper(*site_text(&resolver->site, node[1].name)))
        return resolver_meta(resolver,
                             swift_known(resolver, SWIFT_OPTIONAL, optional->parts[0])); /* the type `Item?` */
    resolver->postfix.is_optional = true;
    return swift_unwrap(resolver, optional);
}

static bool is_link(const Node *node)
{
    return node->kind == NODE_NAME || node->kind == NODE_MEMBER || node->kind == NODE_CALL ||
           node->kind == NODE_APPLY || node->kind == NODE_SUBSCRIPT || node->kind == NODE_CHAIN ||
           node->kind == NODE_UNWRAP;
}

static const Type *type_of_link(Resolver *resolver, const Node *node, const Type *expected)
{
    switch (node->kind) {
    case NODE_NAME:
        return swift_type_of_name(resolver, node, expected);
    case NODE_MEMBER:
        return swift_type_of_member(resolver, node, expected);
    case NODE_CALL:
        return swift_type_of_call(resolver, node, expected);
    case NODE_APPLY:
        return swift_type_of_apply(resolver, node, expected);
    case NODE_SUBSCRIPT:
        return swift_type_of_subscript(resolver, node, expected);
    case NODE_CHAIN:
        return type_of_chain(resolver, node, expected);
    default:
        return swift_unwrap(resolver, swift_type_of_receiver(resolver, node, expected));
    }
}

const Type *swift_type_of_receiver(Resolver *resolver, const Node *node, const Type *expected)
{
    const Node *receiver = node_child_at(node, 0);

    if (!receiver)
        return NULL;
    if (node->kind == NODE_APPLY && receiver->kind == NODE_LAMBDA) /* `{ ... }()` has the result that is expected */
        return type_of(resolver, receiver, type_list(resolver->site.arena, TYPE_FUNCTION, &expected, 1));
    /* In `.a.b()` the whole expression's type is where `a` is looked up. */
    const Type *context = expected && swift_starts_inferred(receiver) ? expected : NULL;
    return is_link(receiver) ? type_of_link(resolver, receiver, context) : type_of(resolver, receiver, context);
}

static const Type *type_of_postfix(Resolver *resolver, const Node *node, const Type *expected, bool is_changed)
{
    const Postfix outer = resolver->postfix;

    resolver->postfix = (Postfix){.changed = is_changed ? node : NULL};
    const Type *type = type_of_link(resolver, node, expected);
    if (is_changed)
        swift_note_change(resolver);
    else if (resolver->postfix.is_optional && node->kind != NODE_UNWRAP)
        type = swift_flat_optional(resolver, type);
    resolver->postfix = outer;
    return type;
}

const Type *swift_type_of_changed(Resolver *resolver, const Node *node)
{
    return node && is_link(node) ? type_of_postfix(resolver, node, NULL, true) : type_of(resolver, node, NULL);
}

/* A string that is known to be longer than one character is marked by a name. */
static const Type *type_of_literal(Resolver *resolver, const Node *node)
{
    const LiteralForm form = node->kind == NODE_INTERPOLATION ? LITERAL_STRING : node->flags;
    const bool is_long = node->kind == NODE_INTERPOLATION ||
                         (form == LITERAL_STRING && names_length(resolver->site.linker->names, node->name) > 1 &&
                          g_ascii_isalpha(*site_text(&resolver->site, node->name)));

    if (resolver->trial_depth == 0)
        type_of_common(resolver, node, NULL);
    if (form == LITERAL_REGEX)
        return NULL;
    return type_make(resolver->site.arena,
                     &(Type){.kind = TYPE_LITERAL, .flags = form, .name = is_long ? WORD_String : NO_NAME}, NULL, 0);
}

static const Type *type_of_cast(Resolver *resolver, const Node *node)
{
    const Type *target = resolver_written(resolver, node_type_child(node));

    if (resolver->trial_depth == 0)
        type_of(resolver, node_expression_child(node), node->flags == CAST_COERCED ? target : NULL);
    return node->flags == CAST_OPTIONAL ? swift_known(resolver, SWIFT_OPTIONAL, target) : target;
}

static const Type *swift_type_of(Resolver *resolver, const Node *node, const Type *expected)
{
    if (is_link(node))
        return type_of_postfix(resolver, node, expected, false);
    switch (node->kind) {
    case NODE_SELF:
        return swift_self(resolver);
    case NODE_SUPER:
        return type_of_super(resolver);
    case NODE_INFERRED:
        return resolver_meta(resolver, type_is(expected, TYPE_FUNCTION) ? type_result(expected) : expected);
    case NODE_KEY_ROOT:
        return resolver->key_root;
    case NODE_LITERAL:
    case NODE_INTERPOLATION:
        return type_of_literal(resolver, node);
    case NODE_ARRAY:
        return swift_type_of_array(resolver, node, expected);
    case NODE_DICTIONARY:
        return swift_type_of_dictionary(resolver, node, expected);
    case NODE_TUPLE:
        return swift_type_of_tuple(resolver, node, expected);
    case NODE_KEY_PATH:
        return swift_type_of_key_path(resolver, node, expected);
    case NODE_BINARY:
        return swift_type_of_binary(resolver, node, expected);
    case NODE_UNARY:
        return swift_type_of_unary(resolver, node, expected);
    case NODE_ASSIGN:
        return swift_type_of_assignment(resolver, node);
    case NODE_CAST:
        return type_of_cast(resolver, node);
    case NODE_TRY_OPTIONAL:
        return swift_flat_optional(resolver,
                                   type_of(resolver, node_child_at(node, 0), swift_unwrap(resolver, expected)));
    case NODE_IS:
        type_of_common(resolver, node, NULL);
        return resolver_known_type(resolver, SWIFT_BOOL);
    default:
        return type_of_common(resolver, node, expected);
    }
}

static const Type *element_of(Resolver *resolver, const Type *sequence)
{
    return swift_associated(resolver, swift_unwrap(resolver, sequence), WORD_Element);
}

static void note_case(void *found, const Symbol *member, const Type *bound, const Type *self)
{
    (void)self;
    if (member->kind == SYMBOL_CASE && !((Candidate *)found)->method)
        *(Candidate *)found = (Candidate){.method = member, .receiver = bound};
}

static Candidate find_case(Resolver *resolver, const Type *type, Name name)
{
    Candidate found = {0};

    swift_visit_members(resolver, resolver_meta(resolver, type), name, WANT_FUNCTION, note_case, &found);
    swift_visit_members(resolver, resolver_meta(resolver, type), name, WANT_VALUE, note_case, &found);
    if (!type) {
        swift_visit_guesses(resolver, name, true, WANT_FUNCTION, note_case, &found);
        swift_visit_guesses(resolver, name, true, WANT_VALUE, note_case, &found);
    }
    return found;
}

/* A case's payload as a tuple, or as its one value. */
static const Type *payload_of(Resolver *resolver, Candidate found)
{
    const Type *parts[TYPE_MAX_PARTS];
    const uint32_t count = MIN(found.method->parameter_count, TYPE_MAX_PARTS);

    for (uint32_t i = 0; i < count; i++) {
        const Parameter *parameter = &found.method->parameters[i];
        const Type *type = substitute_member(&resolver->site, parameter->type, found.method->owner, found.receiver);
        parts[i] = parameter->label && count > 1 ? type_wrap(resolver->site.arena, TYPE_LABELED, parameter->label, type)
                                                 : type;
    }
    return count == 1 ? parts[0] : type_list(resolver->site.arena, TYPE_TUPLE, parts, count);
}

static void match_case(Resolver *resolver, const Node *pattern, const Type *subject)
{
    const Type *written = resolver_written(resolver, node_type_child(pattern));
    const Type *plain = swift_unwrap(resolver, subject);
    const Type *type = written && type_symbol(written) != type_symbol(plain) ? written : plain;
    Candidate found = find_case(resolver, type, pattern->name);
    const Node *first = pattern + 1 + (node_type_child(pattern) ? pattern[1].size : 0);
    const Type *payload = NULL;
    uint32_t index = 0;

    if (pattern->name == WORD_some && !written && (!found.method || plain != subject))
        payload = plain;
    else if (found.method)
        payload = payload_of(resolver, found);
    else
        swift_read_member(resolver, resolver_meta(resolver, type), pattern->name, pattern, NULL, &payload);
    if (found.method && !symbol_is_library(found.method))
        resolver_record(resolver, EDGE_FIELD_USE, found.method, pattern, !type);
    const bool is_whole = first < node_next(pattern) && node_next(first) == node_next(pattern);
    FOR_SIBLINGS (child, first, pattern) {
        const Type *part = is_whole                       ? payload
                           : type_is(payload, TYPE_TUPLE) ? type_unlabeled(type_part(payload, index++))
                                                          : NULL;
        resolve_pattern(resolver, child->kind == NODE_LABELED ? node_child_at(child, 0) : child, part);
    }
}

static bool match_pattern(Resolver *resolver, const Node *pattern, const Type *subject)
{
    if (pattern->kind == NODE_CASE_PATTERN)
        match_case(resolver, pattern, swift_reduce(resolver, subject));
    else if (pattern->kind == NODE_OPTIONAL_PATTERN)
        resolve_pattern(resolver, node_child_at(pattern, 0), swift_unwrap(resolver, subject));
    else if (pattern->kind == NODE_TUPLE_PATTERN && subject && swift_unwrap(resolver, subject) != subject)
        resolve_pattern(resolver, pattern, swift_unwrap(resolver, subject));
    else
        return false;
    return true;
}

const Rules swift_rules = {
    .type_of = swift_type_of,
    .settle = swift_settle,
    .merge = swift_merge,
    .element_of = element_of,
    .function_of = swift_function_of,
    .match_pattern = match_pattern,
    .enter_method = swift_enter_method,
    .apply_attribute = swift_apply_attribute,
    .needs_context = swift_needs_context,
    .names_overloads = swift_names_overloads,
    .arrange = swift_arrange,
    .applicable = swift_applicable,
    .more_specific = swift_more_specific,
    .infer = swift_infer,
    .has_implicit_return = true,
};
