#include "render/graphviz/png_device.h"

#include <gvplugin_device.h>
#include <png.h>

enum {
    QUALITY = 100, /* above that of Graphviz's own devices */
    DPI = 96
};

/* Cairo's pixels are 32-bit words with the alpha on top. */
static void write_image(GVJ_t *job)
{
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = job->width,
                       .height = job->height,
                       .format = G_BYTE_ORDER == G_LITTLE_ENDIAN ? PNG_FORMAT_BGRA : PNG_FORMAT_ARGB,
                       .flags = PNG_IMAGE_FLAG_FAST};

    if (!png_image_write_to_stdio(&image, job->output_file, false, job->imagedata, 0, NULL))
        g_error("cannot write the PNG: %s", image.message);
}

/* Graphviz keeps these tables and only reads them, but its types for them are not const. */
void png_device_add(GVC_t *context)
{
    static gvdevice_engine_t engine = {.format = write_image};
    static gvdevice_features_t features = {.flags = GVDEVICE_BINARY_FORMAT | GVDEVICE_DOES_TRUECOLOR,
                                           .default_dpi = {DPI, DPI}};
    static gvplugin_installed_t devices[] = {{0, "png:cairo", QUALITY, &engine, &features}, {0}};
    static gvplugin_api_t interfaces[] = {{API_device, devices}, {0}};
    static gvplugin_library_t library = {"drafter-png", interfaces};

    gvAddLibrary(context, &library);
}
