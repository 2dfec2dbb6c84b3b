/* Dot syntax, `->` and subscripts, which are calls only where they run code that the project wrote. */
#include "graph/languages/objc/objc.h"
#include "graph/languages/objc/properties.h"
#include "graph/languages/swift_objc/cocoa.h"
#include "graph/link/hierarchy.h"

/* Whether a subclass or an adopter writes the method. With too many methods of that name to tell, one probably does. */
static bool has_written_override(const Resolver *resolver, const Symbol *method)
{
    const MethodsNamed *same_name = resolver_methods_named(resolver, LANGUAGE_OBJC, method->name);

    for (uint32_t i = 0; same_name && i < MIN(same_name->count, COUNT_OF(same_name->first)); i++) {
        const Symbol *other = same_name->first[i];
        if (!symbol_is_implied_accessor(other) && hierarchy_ancestor(other->owner, method->owner))
            return true;
    }
    return same_name && same_name->count > COUNT_OF(same_name->first);
}

static bool runs_written_code(const Resolver *resolver, const Symbol *method)
{
    if (symbol_is_library(method))
        return false;
    return method->is_proxy || !symbol_is_implied_accessor(method) || has_written_override(resolver, method);
}

/* Returns the method that the receiver's type selects, or NULL. */
static const Symbol *send_implicitly(Resolver *resolver, Receiver receiver, Name selector, const Node *place)
{
    const Symbol *method = objc_find_method(resolver, receiver, selector);

    if (method && runs_written_code(resolver, method))
        resolver_record(resolver, EDGE_PROPERTY, method, place, false);
    return method;
}

/* Dot syntax */

static const Symbol *find_property(const Type *type, Name name, bool is_static)
{
    const Symbol *found = type_symbol(type) ? objc_find_property(type->symbol, name, is_static) : NULL;

    for (uint32_t i = 0; !found && type_is(type, TYPE_COMPOSED) && i < type->count; i++)
        found = find_property(type->parts[i], name, is_static);
    return found;
}

/* What has an unknown type may as well be a struct, so only a declared property is guessed. */
static void guess_accessor(Resolver *resolver, Receiver receiver, Name selector, const Node *member)
{
    const Guesses guesses = objc_guess_methods(resolver, receiver, selector);

    FOR_EACH (guess, &guesses) {
        const Symbol *property = objc_find_property((*guess)->owner, member->name, receiver.is_class);
        if (property && runs_written_code(resolver, *guess))
            resolver_record(resolver, EDGE_PROPERTY, *guess, member, true);
        resolver_record(resolver, EDGE_FIELD_USE, property, member, true);
    }
}

static const Symbol *run_accessor(Resolver *resolver, Receiver receiver, Name selector, const Node *member)
{
    const Symbol *accessor = send_implicitly(resolver, receiver, selector, member);

    objc_use_accessor(resolver, receiver, selector, member);
    if (!accessor)
        guess_accessor(resolver, receiver, selector, member);
    return accessor;
}

static const Type *type_of_property(Resolver *resolver, Receiver receiver, const Node *node, AccessKind access)
{
    const Symbol *property = find_property(receiver.type, node->name, receiver.is_class);
    const Symbol *getter = NULL;

    resolver_record(resolver, EDGE_FIELD_USE, property, node, false);
    if (access & ACCESS_READ)
        getter = run_accessor(resolver, receiver, cocoa_getter_name(property, node->name), node);
    if (access & ACCESS_WRITE)
        run_accessor(resolver, receiver, cocoa_setter_name(resolver->env.linker->names, property, node->name), node);
    if (property)
        return objc_member_type(resolver, receiver, property);
    return getter ? objc_result_of(resolver, receiver, getter) : objc_guess_result(resolver, receiver, node->name);
}

/* Fields */

static const Type *type_of_field(Resolver *resolver, Receiver object, const Node *node)
{
    const Symbol *field = objc_class_of(object) ? objc_find_field(objc_class_of(object), node->name) : NULL;

    if (!field)
        return NULL;
    resolver_record(resolver, field->kind == SYMBOL_METHOD ? EDGE_CALL : EDGE_FIELD_USE, field, node, false);

    const Type *type = objc_member_type(resolver, object, field);
    return field->kind == SYMBOL_METHOD ? type_list(resolver->env.arena, TYPE_FUNCTION, &type, 1) : type;
}

const Type *objc_type_of_member(Resolver *resolver, const Node *node, AccessKind access)
{
    if (node->flags & MEMBER_ARROW) {
        const Type *pointer = type_of(resolver, node + 1, NULL);
        return type_of_field(resolver, objc_receiver_of(type_is(pointer, TYPE_ARRAY) ? type_part(pointer, 0) : pointer),
                             node);
    }

    const Receiver receiver = objc_resolve_receiver(resolver, node + 1);
    const Symbol *class = objc_class_of(receiver);
    if (class && class->language == LANGUAGE_OBJC && class->form == TYPE_FORM_STRUCT)
        return type_of_field(resolver, receiver, node);
    return type_of_property(resolver, receiver, node, access);
}

/* Subscripts */

typedef struct {
    const char *getter, *setter;
} SubscriptSelectors;

static const SubscriptSelectors BY_INDEX = {"objectAtIndexedSubscript:", "setObject:atIndexedSubscript:"};
static const SubscriptSelectors BY_KEY = {"objectForKeyedSubscript:", "setObject:forKeyedSubscript:"};

static bool has_subscript(const Resolver *resolver, Receiver receiver, const SubscriptSelectors *selectors)
{
    Names *names = resolver->env.linker->names;

    return objc_find_method(resolver, receiver, names_of(names, selectors->getter)) ||
           objc_find_method(resolver, receiver, names_of(names, selectors->setter));
}

static const SubscriptSelectors *choose_subscript(const Resolver *resolver, Receiver receiver, const Type *index)
{
    const Symbol *class = objc_class_of(objc_receiver_of(index));
    const bool is_key = type_is_primitive(index, WORD_id) || (class && class->form != TYPE_FORM_ENUM);

    if (!has_subscript(resolver, receiver, &BY_KEY))
        return &BY_INDEX;
    return is_key || !has_subscript(resolver, receiver, &BY_INDEX) ? &BY_KEY : &BY_INDEX;
}

const Type *objc_type_of_subscript(Resolver *resolver, const Node *node, AccessKind access)
{
    Names *names = resolver->env.linker->names;
    const Type *base = type_of(resolver, node + 1, NULL);
    const Type *index = type_of(resolver, node_child_at(node, 1), NULL);
    const Receiver receiver = objc_receiver_of(base);

    if (!receiver.type)
        return type_is(base, TYPE_ARRAY) ? type_part(base, 0) : NULL;

    const SubscriptSelectors *selectors = choose_subscript(resolver, receiver, index);
    const Symbol *getter = NULL;
    if (access & ACCESS_READ)
        getter = send_implicitly(resolver, receiver, names_of(names, selectors->getter), node);
    if (access & ACCESS_WRITE)
        send_implicitly(resolver, receiver, names_of(names, selectors->setter), node);
    return getter ? objc_member_type(resolver, receiver, getter) : NULL;
}
