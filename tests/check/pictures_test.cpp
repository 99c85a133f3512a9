// A museum's pictures, as delivered.
#include "tests/check/support.hpp"

#include <tiffio.h>
#include <vips/vips.h>

#include <algorithm>
#include <array>
#include <type_traits>

namespace senet::test {
namespace {

/// A picture whose left half is teal and whose right half is black, saved by libvips with `options`.
std::string photo(const std::string& options, int width, int height, int orientation = 1, bool deep = false) {
    REQUIRE(VIPS_INIT("test") == 0);
    std::vector<std::uint8_t> pixels(std::size_t{3} * width * height);
    for (std::size_t pixel = 0; pixel < pixels.size() / 3; ++pixel)
        if (static_cast<int>(pixel % width) < width / 2)
            std::copy_n(std::array<std::uint8_t, 3>{0x2F, 0xA3, 0x9B}.begin(), 3, &pixels[3 * pixel]);
    const Object<VipsImage> flat(
        vips_image_new_from_memory(pixels.data(), pixels.size(), width, height, 3, VIPS_FORMAT_UCHAR));
    flat->Type = VIPS_INTERPRETATION_sRGB;
    VipsImage* converted = nullptr;
    REQUIRE(vips_colourspace(flat.get(), &converted,
                             deep ? VIPS_INTERPRETATION_RGB16 : VIPS_INTERPRETATION_sRGB, nullptr) == 0);
    const Object<VipsImage> image(converted);
    vips_image_set_int(image.get(), VIPS_META_ORIENTATION, orientation);
    g_autofree void* bytes = nullptr;
    std::size_t size = 0;
    REQUIRE(vips_image_write_to_buffer(image.get(), options.c_str(), &bytes, &size, nullptr) == 0);
    return {static_cast<const char*>(bytes), size};
}

/// A TIFF of one colour. `extras` says what its last channels are.
template <typename Sample>
std::string flat_tiff(const std::vector<Sample>& pixel, std::vector<std::uint16_t> extras = {}) {
    constexpr int side = 40;
    const ScratchFolder scratch;
    const fs::path file = scratch.path() / "flat.tif";
    TIFF* tiff = TIFFOpen(file.c_str(), "w");
    for (const auto& [tag, value] : std::initializer_list<std::pair<int, std::size_t>>{
             {TIFFTAG_IMAGEWIDTH, side},
             {TIFFTAG_IMAGELENGTH, side},
             {TIFFTAG_SAMPLESPERPIXEL, pixel.size()},
             {TIFFTAG_BITSPERSAMPLE, 8 * sizeof(Sample)},
             {TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG},
             {TIFFTAG_SAMPLEFORMAT,
              std::is_floating_point_v<Sample> ? SAMPLEFORMAT_IEEEFP : SAMPLEFORMAT_UINT},
             {TIFFTAG_PHOTOMETRIC,
              pixel.size() - extras.size() == 1 ? PHOTOMETRIC_MINISBLACK : PHOTOMETRIC_RGB}})
        TIFFSetField(tiff, tag, static_cast<int>(value));
    if (!extras.empty())
        TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, static_cast<int>(extras.size()), extras.data());
    std::vector<Sample> row;
    for (int x = 0; x < side; ++x)
        row.insert(row.end(), pixel.begin(), pixel.end());
    for (int y = 0; y < side; ++y)
        TIFFWriteScanline(tiff, row.data(), y, 0);
    TIFFClose(tiff);
    return contents_of(file);
}

std::string drawing(const std::string& inside, const std::string& page = R"(viewBox="0 0 100 100")") {
    return R"(<svg xmlns="http://www.w3.org/2000/svg" )" + page + ">" + inside + "</svg>";
}

struct Pictures : MuseumContent {
    CheckOptions options{.depth = CheckDepth::pictures};
    Checked checked;

    std::string problems() { return as_text((checked = check(options)).problems); }

    const Exhibit& exhibit() const {
        REQUIRE(checked.exhibit.has_value());
        return checked.exhibit.value(); // NOLINT(bugprone-unchecked-optional-access)
    }
};

TEST_CASE_FIXTURE(Pictures, "any profile, depth and format shows its true colour, and the original is kept") {
    for (const char* name : {"adobe-rgb.jpg", "cmyk.jpg", "photo.webp"})
        add_card(name, input(name));
    add_card("phone.HEIC", input("IMG_0001.HEIC"));
    add_card("misnamed.jpg", input("photo.webp"));
    add_card("scan.tif", photo(".tif[compression=lzw,profile=p3]", 80, 60, 1, true));
    add_card("deep.png", photo(".png[interlace]", 80, 60, 1, true));
    // Its profile is for another colour space, which some converters leave behind.
    add_card("stale.jpg", input("stale-profile.jpg"));
    add_card("layers.tif", input("cmyk-alpha.tif"));
    add_card("large.jpeg", photo(".jpg[interlace]", 4200, 1400));
    REQUIRE(problems() == "");
    for (const std::string name : {"adobe-rgb", "cmyk", "photo", "phone", "misnamed", "deep", "large"})
        CHECK_MESSAGE(is_near(colour_at(exhibit(), name, 25), teal), name);
    CHECK(colour_at(exhibit(), "stale") == 0xFF8A8A8A);
    // It has no profile, and libvips's stand-in gives it a red of 0 in version 8.14 and 26 in 8.16.
    const std::uint32_t inked = colour_at(exhibit(), "layers");
    CHECK((is_near(inked, 0xFF00809D) || is_near(inked, 0xFF1A7F9D)));
    // The same numbers mean a stronger colour in Display P3.
    CHECK((colour_at(exhibit(), "scan", 25) >> 16 & 0xFF) < 8);
    CHECK(exhibit().picture_facts.at("large").aspect == doctest::Approx(3).epsilon(1.0 / 1024));
    CHECK((contents_of(path() / "pictures/cmyk.jpg") == input("cmyk.jpg")));
}

TEST_CASE_FIXTURE(Pictures,
                  "a TIFF's saved selection hides nothing, and its floating-point numbers are seen") {
    constexpr std::uint16_t selection = EXTRASAMPLE_UNSPECIFIED;
    constexpr std::uint16_t alpha = EXTRASAMPLE_UNASSALPHA;
    constexpr std::uint32_t ochre = 0xFFC87828;
    constexpr std::uint32_t grey = 0xFF808080;
    const std::vector<std::pair<std::string, std::uint32_t>> scans{
        {flat_tiff<std::uint8_t>({0xC8, 0x78, 0x28, 0}, {selection}), ochre},
        {flat_tiff<std::uint16_t>({0xC800, 0x7800, 0x2800, 0, 0}, {selection, selection}), ochre},
        {flat_tiff<std::uint8_t>({0x80, 0}, {selection}), grey},
        {flat_tiff<std::uint16_t>({0x8000, 0, 0}, {selection, selection}), grey},
        {flat_tiff<std::uint8_t>({0xC8, 0x78, 0x28, 255, 0}, {alpha, selection}), ochre},
        {flat_tiff<std::uint8_t>({0xC8, 0x78, 0x28, 255, 0}, {selection, alpha}), 0},
        {flat_tiff<std::uint8_t>({0xC8, 0x78, 0x28, 0}, {alpha}), 0},
        // Mid-grey reflects 21.6% of the light.
        {flat_tiff<float>({0.216F}), grey},
        {flat_tiff<float>({0.216F, 1}, {alpha}), grey},
        {flat_tiff<float>({0.216F, 0.216F, 0.216F}), grey},
        {flat_tiff<float>({128}), grey},
        {flat_tiff<float>({0xC8, 0x78, 0x28}), ochre}};
    for (std::size_t index = 0; index < scans.size(); ++index)
        add_card("scan" + std::to_string(index) + ".tif", scans[index].first);
    REQUIRE(problems() == "");
    for (std::size_t index = 0; index < scans.size(); ++index)
        CHECK_MESSAGE(is_near(colour_at(exhibit(), "scan" + std::to_string(index)), scans[index].second),
                      index);
    // Whether it can be read depends on the version of libvips.
    add_card("double.tif", flat_tiff<double>({0.216}));
    CHECK_FALSE(mentions(problems(), "damaged"));
}

TEST_CASE_FIXTURE(Pictures, "a HEIC is shown from the photo itself, and never from the preview within it") {
    add_card("sony.HIF", input("black-preview.hif"));
    write("art/pieces/cone.hif", input("black-preview.hif"));
    REQUIRE(problems() == "");
    CHECK(is_near(colour_at(exhibit(), "sony"), teal));
    CHECK(is_near(colour_at(exhibit(), "pieces/cone"), teal));
}

TEST_CASE_FIXTURE(Pictures,
                  "an image in a drawing is drawn whatever its label, and named if it is cut short") {
    const auto embedding = [](const std::string& label, const std::string& bytes) {
        g_autofree char* letters =
            g_base64_encode(reinterpret_cast<const guchar*>(bytes.data()), bytes.size());
        return drawing(R"(<image width="100" height="100" href="data:)" + label + ";base64," + letters +
                       R"("/>)");
    };
    add_card("photoshop.svg", input("photoshop.svg"));
    add_card("jpg.svg", embedding("image/jpg", photo(".jpg", 100, 100)));
    add_card("swapped.svg", embedding("image/gif", photo(".png", 100, 100)));
    add_card("bytes.svg", embedding("application/octet-stream", photo(".png", 100, 100)));
    REQUIRE(problems() == "");
    CHECK((colour_at(exhibit(), "photoshop") >> 24) == 0xFF);
    for (const std::string name : {"jpg", "swapped", "bytes"})
        CHECK_MESSAGE(is_near(colour_at(exhibit(), name, 25), teal), name);
    add_card("cut.svg", embedding("image/jpeg", input("truncated.jpg")));
    CHECK(mentions(problems(), "cut.svg: warning: an image inside this drawing is damaged"));
}

TEST_CASE_FIXTURE(Pictures, "a photo is upright in every format") {
    for (const std::string format : {"jpg", "tif", "webp"})
        add_card(fs::path(format).replace_extension(format), photo("." + format, 300, 200, 6));
    // libvips writes no orientation into a PNG. Other programs put it before the pixels, or after them.
    const std::string exif = input("quarter-turn.png-chunk");
    for (const std::string next_chunk : {"IDAT", "IEND"}) {
        std::string png = photo(".png[strip]", 300, 200);
        add_card("before-" + next_chunk + ".png", png.insert(png.find(next_chunk) - 4, exif));
    }
    REQUIRE(problems() == "");
    for (const std::string format : {"jpg", "tif", "webp", "before-IDAT", "before-IEND"}) {
        CAPTURE(format);
        CHECK(exhibit().picture_facts.at(format).aspect == doctest::Approx(2 / 3.0));
        CHECK(is_near(colour_at(exhibit(), format, 70, 20), teal));
        CHECK(is_near(colour_at(exhibit(), format, 30, 80), 0xFF000000));
    }
}

TEST_CASE_FIXTURE(Pictures,
                  "a drawing is clipped to its page, and a pale logo is known to need a dark ground") {
    add_card("off-page.svg", input("off-page.svg"));
    add_card("white.svg", input("white-logo.svg"));
    add_card(
        "wide.svg",
        drawing(
            R"(<rect x="9" y="9" width="380" height="80" rx="30"/><circle cx="50" cy="50" r="30" fill="#fff"/>)",
            R"(width="400" height="100")"));
    add_card("pageless.svg", drawing(R"(<rect width="60" height="30" fill="#2FA39B"/>)", ""));
    write("art/pieces/cone.svg", input("off-page.svg"));
    REQUIRE(problems() == "");
    for (const char* name : {"off-page", "pieces/cone"}) {
        CHECK(colour_at(exhibit(), name) == 0xFF1155AA);
        CHECK(colour_at(exhibit(), name, 95) == 0);
    }
    CHECK(colour_at(exhibit(), "pageless") == teal);
    CHECK(exhibit().picture_facts.at("white").light);
    CHECK_FALSE(exhibit().picture_facts.at("wide").light);
    CHECK(exhibit().picture_facts.at("wide").aspect == 4);
}

TEST_CASE_FIXTURE(Pictures, "a linked image is named while it is missing, and drawn once it is there") {
    add_card("linked.svg", input("linked-image.svg"));
    CHECK(mentions(problems(), "linked.svg: warning: this drawing links to the image \"Links/mark.png\""));
    write("pictures/Links/mark.png", photo(".png", 200, 100));
    CHECK(problems() == "");
    CHECK(is_near(colour_at(exhibit(), "linked", 25), teal));
}

TEST_CASE_FIXTURE(Pictures, "a picture that cannot be drawn is named with the cause, and left out") {
    std::string huge = photo(".jpg", 16, 12);
    const std::string size{0, 12, 0, 16};
    huge.replace(huge.find(size, huge.find("\xFF\xC0")), size.size(), std::string(4, 0x50));
    add_card("huge.jpg", huge);
    add_card("cut.jpg", input("truncated.jpg"));
    const std::string png = photo(".png[compression=0]", 200, 200);
    add_card("short.png", png.substr(0, png.size() / 2));
    add_card("scan.svg", input("embedded-scan.svg"));
    add_card("shadows.svg", input("shadows.svg"));
    add_card("old.gif", "GIF89a");
    add_card("fake.webp", "not a picture");
    write("art/pieces/cone.svg", input("shadows.svg"));
    write("art/pieces/spool.psd", "8BPS");
    options.caps.drawing = {1, 60, 512};
    const std::string report = problems();
    for (const std::string line :
         {"huge.jpg: warning: this picture is left out: it is 20560 by 20560 pixels",
          "cut.jpg: warning: this picture is left out: the file is damaged or cut short",
          "short.png: warning: this picture is left out: the file is damaged or cut short",
          "scan.svg: warning: this picture is left out: an image inside it is 16000 by 16000 pixels",
          "shadows.svg: warning: this picture is left out: drawing it takes more than the limit of 1 second",
          "cone.svg: warning: this picture is left out",
          "\"old.gif\" is a \".gif\" file, a format that cannot be shown",
          "fake.webp: warning: this is not a picture", "spool.psd: warning: this is a \".psd\" file"})
        CHECK_MESSAGE(mentions(report, line), line, " is not in\n", report);
    CHECK(exhibit().picture_facts.empty());
    CHECK(exhibit().cards.front().picture == "");
    CHECK(
        fs::equivalent(exhibit().pictures.at("pieces/cone"), SENET_SOURCE_DIR "/assets/art/pieces/cone.svg"));

    // With the verdicts, nothing is tried again: there is no helper to try it.
    options.verdicts = checked.verdicts;
    options.helpers = path();
    CHECK(problems() == report);
}

TEST_CASE_FIXTURE(Pictures,
                  "JPEG, PNG and SVG win over namesakes, and an unusable picture is only a warning") {
    add_card("board.png", photo(".png", 80, 60));
    write("pictures/board.heic", "left over from the phone");
    write("art/pieces/cone.png", photo(".png", 80, 60));
    write("art/pieces/cone.tif", "the master");
    edit("cards/own-board.xml", "board.png", "board");
    REQUIRE(problems() == "");
    CHECK(exhibit().picture_facts.size() == 2);

    add_card("broken.svg", "<svg");
    CHECK(mentions(problems(), "broken.svg: warning: "));
    CHECK(mentions(problems(), "this is not an SVG"));
    add_card("fake.jpg", "GIF89a");
    CHECK(mentions(problems(), "fake.jpg: warning: this is a GIF file"));
    CHECK(checked.exhibit);
}

TEST_CASE_FIXTURE(Pictures, "a drawing that passes a cap only at full size is kept at a smaller one") {
    add_card("square.svg", drawing(R"(<rect width="100" height="100" fill="#2FA39B"/>)"));
    const ScratchFolder helpers;
    fs::permissions(helpers.write("senet-picture",
                                  "#!/bin/sh\n[ $4 = 960 ] && exec '" SENET_BINARY_DIR
                                  "/senet-picture' \"$@\"\necho trial passed; kill -ABRT $$\n"),
                    fs::perms::owner_all);
    options.helpers = helpers.path();
    REQUIRE(problems() == "");
    CHECK(colour_at(exhibit(), "square") == teal);
}

TEST_CASE_FIXTURE(Pictures, "a failure that is not the picture's fault leaves no verdict") {
    add_card("cmyk.jpg", input("cmyk.jpg"));
    options.helpers = path();
    CHECK(mentions(problems(), "senet-picture"));
    CHECK(checked.verdicts.empty());
}

TEST_CASE_FIXTURE(Pictures,
                  "the cache serves until a picture changes or is damaged, and drops only unused ones") {
    const ScratchFolder cache;
    options.cache = PictureCache(cache.path());
    add_card("board.jpg", input("cmyk.jpg"));
    const auto prepared = [&] {
        REQUIRE(problems() == "");
        return exhibit().pictures.at("board");
    };
    const auto is_cached = [&] {
        return !check({.depth = CheckDepth::cached, .cache = options.cache}).pictures_pending;
    };
    CHECK_FALSE(is_cached());
    const fs::path first = prepared();
    CHECK(is_cached());
    for (const auto& file : fs::directory_iterator(first))
        if (file.path().extension() != ".json")
            fs::resize_file(file, 10);
    CHECK_FALSE(is_cached());
    CHECK(prepared() == first);
    CHECK(is_near(colour_at(exhibit(), "board"), teal));

    add_card("board.jpg", input("adobe-rgb.jpg"));
    const fs::path second = prepared();
    options.cache.trim(exhibit());
    CHECK_FALSE(is_lost(first));
    options.cache.trim(exhibit(), 100);
    CHECK(is_lost(first));
    CHECK_FALSE(is_lost(second));
}

TEST_CASE("the exhibit's own program does not load libvips") {
    Process libraries({"ldd", built_program});
    REQUIRE(libraries.wait() == 0);
    CHECK(mentions(libraries.output(), "libcairo"));
    CHECK_FALSE(mentions(libraries.output(), "libvips"));
}

} // namespace
} // namespace senet::test
