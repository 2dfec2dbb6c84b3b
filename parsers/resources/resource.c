#include "parsers/resources/resource.h"

#include "parsers/resources/compiled_xml.h"
#include "parsers/resources/front_end.h"
#include "parsers/resources/links.h"
#include "parsers/resources/xml.h"

typedef struct {
    Resource resource;
    XML_Parser parser;
    XmlElementReader *read;
    uint32_t depth;
    Links links;
} Scan;

const char *xml_attribute(const XmlElement *element, const char *name)
{
    for (const char **attribute = element->attributes; *attribute; attribute += 2) {
        const char *colon = strchr(*attribute, ':');
        if (strcmp(colon ? colon + 1 : *attribute, name) == 0)
            return attribute[1];
    }
    return NULL;
}

Name resource_name(Resource *resource, const char *text)
{
    return text ? name_cache_intern(resource->reader->names, text, strlen(text)) : NO_NAME;
}

void resource_add(Resource *resource, const XmlElement *element, Outlet outlet)
{
    outlet.line = element->line;
    outlet.column = MIN(element->column, UINT16_MAX);
    if (outlet.class || outlet.method)
        VECTOR_PUSH(&resource->outlets, outlet);
}

static void read_element(void *context, const XmlElement *element)
{
    Scan *scan = context;

    scan->read(&scan->resource, element);
    if (scan->links.read)
        scan->links.read(&scan->links, element);
}

static void open_element(void *context, const char *tag, const char **attributes)
{
    Scan *scan = context;
    const XmlElement element = {tag, attributes, scan->depth++, xml_current_line(scan->parser),
                                xml_current_column(scan->parser)};

    read_element(scan, &element);
}

static void close_element(void *context, const char *tag)
{
    (void)tag;
    ((Scan *)context)->depth--;
}

static void plant_outlets(Resource *resource, Links *links)
{
    Nodes *nodes = &resource->reader->nodes;

    FOR_EACH (outlet, &resource->outlets) {
        const Name class =
            outlet->target ? GPOINTER_TO_UINT(map_get(&resource->class_of_id, outlet->target)) : outlet->class;
        const uint16_t column = (uint16_t)outlet->column;
        const OutletForm form = outlet->method || outlet->is_only_named ? OUTLET_ACTION : OUTLET_CLASS;

        if (class)
            VECTOR_PUSH(nodes, (Node){NODE_NAMED_TYPE, 0, column, 1, class, outlet->line});
        VECTOR_PUSH(nodes, (Node){NODE_OUTLET, outlet->property_form ? outlet->property_form : form, column,
                                  class ? 2 : 1, outlet->method, outlet->line});
    }
    links_finish(links, nodes);
    const Node file = {.kind = NODE_FILE, .size = nodes->count + 1, .line = 1};
    VECTOR_PUSH(nodes, file);
    unit_plant_tree(resource->unit, &resource->reader->trees, nodes);
}

static void start_scan(Scan *scan, Reader *reader, Unit *unit)
{
    const char *ending = strrchr(unit->path, '.');
    const bool is_android = ending && g_ascii_strcasecmp(ending, ".xml") == 0;

    *scan = (Scan){{.reader = reader, .unit = unit}, .read = is_android ? android_read : interface_builder_read};
    scan->links = (Links){&scan->resource, .read = is_android ? links_read_android : links_read_interface_builder};
}

static void finish_scan(Scan *scan)
{
    plant_outlets(&scan->resource, &scan->links);
    VECTOR_FREE(&scan->resource.outlets);
    map_release(&scan->resource.class_of_id);
    map_release(&scan->resource.class_at_depth);
}

void resource_parse_unit(Reader *reader, Unit *unit, const char *text, size_t length)
{
    Scan scan;

    start_scan(&scan, reader, unit);
    scan.parser = XML_ParserCreate(NULL);
    XML_SetUserData(scan.parser, &scan);
    XML_SetElementHandler(scan.parser, open_element, close_element);
    if (length > 0 && XML_Parse(scan.parser, text, (int)length, XML_TRUE) != XML_STATUS_OK)
        diagnostics_add(&unit->diagnostics, xml_current_line(scan.parser), xml_current_column(scan.parser), 1,
                        "%s; skipped the rest of this XML", xml_describe_error(scan.parser, text));
    unit->line_count = xml_current_line(scan.parser);
    XML_ParserFree(scan.parser);
    finish_scan(&scan);
}

/* A file of res/raw, which is not compiled, may have a shortened path like any other. */
bool resource_parse_compiled(Reader *reader, Unit *unit, Bytes file)
{
    const bool is_manifest = g_str_has_suffix(unit->path, "AndroidManifest.xml");
    bool is_sound = !is_manifest;
    Scan scan;

    unit->language = LANGUAGE_RESOURCE;
    unit->is_compiled = true;
    reader->nodes.count = 0;
    start_scan(&scan, reader, unit);
    if (chunked_xml_has_magic(file))
        is_sound = chunked_xml_walk(file, read_element, &scan);
    else if (proto_xml_has_magic(file) && (is_manifest || !strstr(unit->path, "!res/")))
        is_sound = proto_xml_walk(file, read_element, &scan);
    if (!is_sound)
        diagnostics_add(&unit->diagnostics, 0, 0, 1, "this compiled XML is damaged; skipped the rest of it");
    finish_scan(&scan);
    return !is_sound || unit->root->size > 1;
}
