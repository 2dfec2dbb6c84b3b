#include "render/graphviz/pdf_pages.h"

#include <dlfcn.h>
#include <gvplugin_device.h>

#define FORMAT "pages:cairo"

enum {
    POINTS = 72,
    CAIRO_SUCCESS = 0,
};

typedef int CairoWriter(void *out, const unsigned char *bytes, unsigned length);

/* Each is named as in Cairo, without `cairo_`. */
typedef struct {
    void *(*pdf_surface_create_for_stream)(CairoWriter *write, void *out, double width, double height);
    void (*pdf_surface_set_size)(void *surface, double width, double height);
    void *(*create)(void *surface);
    void (*show_page)(void *context);
    void (*surface_finish)(void *surface);
    int (*surface_status)(void *surface);
} Cairo;

struct PdfPages {
    Cairo cairo;
    GVC_t *context;
    void *surface;
    GByteArray *bytes;
};

#define LOAD(cairo, library, name) (*(void **)&(cairo)->name = dlsym(library, "cairo_" #name))

static bool load_cairo(Cairo *cairo)
{
    static const char *const NAMES[] = {"libcairo.so.2", "libcairo.2.dylib", "/opt/homebrew/lib/libcairo.2.dylib"};
    void *library = NULL;

    for (size_t i = 0; i < COUNT_OF(NAMES) && !library; i++)
        library = dlopen(NAMES[i], RTLD_LAZY);
    return library && LOAD(cairo, library, pdf_surface_create_for_stream) &&
           LOAD(cairo, library, pdf_surface_set_size) && LOAD(cairo, library, create) &&
           LOAD(cairo, library, show_page) && LOAD(cairo, library, surface_finish) &&
           LOAD(cairo, library, surface_status);
}

static int write_bytes(void *out, const unsigned char *bytes, unsigned length)
{
    g_byte_array_append(out, bytes, length);
    return CAIRO_SUCCESS;
}

/* A device that does nothing itself, like that of a window: Graphviz's Cairo renderer leaves the surface open.
 * It only reads these tables, but its types for them are not const. */
static void add_device(GVC_t *context)
{
    static gvdevice_features_t features = {.flags = GVDEVICE_DOES_TRUECOLOR | GVDEVICE_NO_WRITER,
                                           .default_dpi = {POINTS, POINTS}};
    static gvplugin_installed_t devices[] = {{0, FORMAT, 0, NULL, &features}, {0}};
    static gvplugin_api_t interfaces[] = {{API_device, devices}, {0}};
    static gvplugin_library_t library = {"drafter", interfaces};

    gvAddLibrary(context, &library);
}

PdfPages *pdf_pages_open(GVC_t *context)
{
    Cairo cairo;

    if (!load_cairo(&cairo))
        return NULL;
    add_device(context);
    PdfPages *pdf = g_new(PdfPages, 1);
    *pdf = (PdfPages){cairo, context, .bytes = g_byte_array_new()};
    pdf->surface = cairo.pdf_surface_create_for_stream(write_bytes, pdf->bytes, POINTS, POINTS);
    return pdf;
}

bool pdf_pages_add(PdfPages *pdf, Agraph_t *graph)
{
    const double margins = 2 * POINTS * g_ascii_strtod(agget(graph, "pad"), NULL);

    pdf->cairo.pdf_surface_set_size(pdf->surface, GD_bb(graph).UR.x + margins, GD_bb(graph).UR.y + margins);
    void *drawing = pdf->cairo.create(pdf->surface);
    if (gvRenderContext(pdf->context, graph, FORMAT, drawing) != 0)
        return false;
    pdf->cairo.show_page(drawing);
    return true;
}

bool pdf_pages_write(PdfPages *pdf, FILE *out)
{
    pdf->cairo.surface_finish(pdf->surface);
    return pdf->cairo.surface_status(pdf->surface) == CAIRO_SUCCESS &&
           fwrite(pdf->bytes->data, 1, pdf->bytes->len, out) == pdf->bytes->len;
}
