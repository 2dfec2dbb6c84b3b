/* Android's manifests, layouts, menus, preferences and navigation graphs. */
#include "parsers/resources/resource.h"

/* A name that is relative to a package that the file does not give keeps, or gets, a leading dot. */
static Name class_named(Resource *resource, const char *name)
{
    if (!name || !*name || strchr("@$?", *name))
        return NO_NAME;
    if (*name != '.' && strchr(name, '.'))
        return resource_name(resource, name);
    const char *package = names_text(resource->reader->options->names, resource->package);
    g_autofree char *whole = g_strconcat(package, *name == '.' ? "" : ".", name, NULL);
    return resource_name(resource, whole);
}

static void add_class(Resource *resource, const Element *element, const char *name)
{
    resource_add(resource, element, (Outlet){.class = class_named(resource, name)});
}

void android_read(Resource *resource, const Element *element)
{
    static const char *const components[] = {"application",     "activity", "service", "receiver", "provider",
                                             "instrumentation", "fragment", "dialog",  NULL};
    static const char *const class_attributes[] = {
        "class",         "backupAgent",     "fragment",           "layout_behavior",
        "layoutManager", "actionViewClass", "actionProviderClass"};
    const char *on_click = element_attribute(element, "onClick");

    if (element->depth == 0) {
        resource->package = resource_name(resource, element_attribute(element, "package"));
        resource->context = class_named(resource, element_attribute(element, "context"));
    }
    if (strchr(element->tag, '.'))
        add_class(resource, element, element->tag);
    if (g_strv_contains(components, element->tag) || g_str_has_suffix(element->tag, ".FragmentContainerView"))
        add_class(resource, element, element_attribute(element, "name"));
    for (size_t i = 0; i < COUNT_OF(class_attributes); i++)
        add_class(resource, element, element_attribute(element, class_attributes[i]));
    if (on_click && *on_click != '@') /* `@{...}` is data binding's own language */
        resource_add(resource, element,
                     (Outlet){.class = resource->context, .method = resource_name(resource, on_click)});
}
