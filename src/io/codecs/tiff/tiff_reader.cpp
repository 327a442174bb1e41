#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "io/codecs/tiff/tiff_blocks.hpp"
#include "io/codecs/tiff/tiff_tags.hpp"
#include "io/rasters/samples.hpp"

namespace floodfront {
namespace {

SampleLayout layout_of(const TiffFile& file, const ValueSet& free, const Place& place) {
  SampleLayout layout{.bits = file.number<std::uint16_t>(TIFFTAG_BITSPERSAMPLE)};
  const int format = file.number<std::uint16_t>(TIFFTAG_SAMPLEFORMAT);
  if (format > SAMPLEFORMAT_VOID) throw Error(place, "expected integers or floats, found complex numbers");
  if (format == SAMPLEFORMAT_INT) layout.kind = SampleKind::kSigned;
  if (format == SAMPLEFORMAT_IEEEFP) layout.kind = SampleKind::kFloat;

  const int colours = file.number<std::uint16_t>(TIFFTAG_PHOTOMETRIC);
  layout.rgb = colours == PHOTOMETRIC_RGB;
  if (colours == PHOTOMETRIC_YCBCR && file.number<std::uint16_t>(TIFFTAG_COMPRESSION) == COMPRESSION_JPEG) {
    layout.rgb = true;
    file.check(TIFFSetField(file.get(), TIFFTAG_JPEGCOLORMODE, JPEGCOLORMODE_RGB) != 0);
  } else if (colours > PHOTOMETRIC_MASK) {
    throw Error(place, "expected a grey or palette image, found a colour image");
  }

  std::uint16_t extras = 0;
  const std::uint16_t* extra = nullptr;
  TIFFGetField(file.get(), TIFFTAG_EXTRASAMPLES, &extras, &extra);
  layout.alpha = extras == 1 && extra != nullptr && extra[0] != EXTRASAMPLE_UNSPECIFIED;
  const int bands = file.number<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL);
  if (bands != layout.channels())
    throw Error(place, formatted("expected one band, or grey stored as RGB, found a stack of {}",
                                 counted(bands, "band")));

  layout.no_data = read_no_data(file, place);
  for (const auto [least, most] : free)
    if (least == most && static_cast<double>(least) == layout.no_data) layout.no_data_becomes = least;
  return layout;
}

// ImageJ gives a stack past 4 GB only its first directory, and stores all the planes bare, one after another.
void read_bare_planes(const Input& input, const TiffFile& file, SampleLayout layout, const TiffPages& pages,
                      const RasterRequest& request) {
  if (TIFFIsTiled(file.get()) != 0 || file.number<std::uint16_t>(TIFFTAG_COMPRESSION) != COMPRESSION_NONE ||
      file.number<std::uint32_t>(TIFFTAG_IMAGEDEPTH) > 1 || layout.channels() > 1)
    throw Error({.file = input.name()},
                formatted("expected a page for each of its {} planes, found fewer", pages.stack.planes()));
  const StackShape& stack = pages.stack;
  const std::int64_t width = file.number<std::uint32_t>(TIFFTAG_IMAGEWIDTH);
  layout.big_endian = TIFFIsBigEndian(file.get()) != 0;
  RowDecoder decoder(input.name(), layout, width, stack);
  const std::int64_t row_bytes = layout.row_bytes(width);
  const std::string pixels = stack.size_name(width) + " pixels";
  const auto start = static_cast<std::int64_t>(
      std::min(TIFFGetStrileOffset(file.get(), 0), static_cast<std::uint64_t>(*input.size())));
  if (*input.size() - start < stack.planes() * stack.height * row_bytes) input.refuse_cut_off(pixels);
  for (std::int64_t plane = 0; plane < stack.planes(); ++plane) {
    const std::int64_t page = pages.page_of(plane / stack.depth, plane % stack.depth);
    Input bytes = input.from(start + page * stack.height * row_bytes);
    for (std::int64_t y = 0; y < stack.height; ++y)
      decoder.hand_over(request, bytes.take(row_bytes, pixels).data());
  }
}

std::string page_kind(const TiffFile& file, const SampleLayout& layout) {
  constexpr std::array kKinds{"unsigned", "signed", "float"};
  return formatted("{}x{} {}-bit {} pixels in {}", file.number<std::uint32_t>(TIFFTAG_IMAGEWIDTH),
                   file.number<std::uint32_t>(TIFFTAG_IMAGELENGTH), layout.bits,
                   kKinds.at(static_cast<std::size_t>(layout.kind)), counted(layout.channels(), "band"));
}

// The first page's NoData serves all.
void read_pages(const Input& input, TiffFile& file, const SampleLayout& layout, const TiffSurvey& survey,
                const TiffPages& pages, const RasterRequest& request) {
  const Place place{.file = input.name()};
  const StackShape& stack = pages.stack;
  const std::string first = page_kind(file, layout);
  RowDecoder decoder(input.name(), layout, file.number<std::uint32_t>(TIFFTAG_IMAGEWIDTH), stack);
  for (std::int64_t plane = 0; plane < stack.planes(); ++plane) {
    const std::int64_t page = pages.page_of(plane / stack.depth, plane % stack.depth);
    file.turn_to(survey.directories[page]);
    if (const std::string kind = page_kind(file, layout_of(file, {}, place)); kind != first)
      throw Error(place,
                  formatted("expected every page to have {}, found {} on page {}", first, kind, page + 1));
    read_page(input, file, layout,
              [&](const void* row, std::span<const Columns> gaps) { decoder.hand_over(request, row, gaps); });
  }
}

}  // namespace

Placement read_tiff(Input& input, const RasterRequest& request, const Warn& warn) {
  input.make_seekable();
  const TiffSurvey survey = survey_tiff(input);
  const Place place{.file = input.name()};
  if (survey.pages > 1 && request.stack == nullptr)
    throw Error(place, formatted("expected one image, found a stack of {}{}", counted(survey.pages, "page"),
                                 kStacksAreForGrow));
  if (survey.has_mask_band)
    warn(Error(place, "ignoring its mask band; give the masked cells a NoData value instead"));
  if (survey.values_calibrated)
    warn(Error(place,
               "taking the stored values, and not the scaled ones that ImageJ or GDAL shows; for those, "
               "convert it to 32-bit in ImageJ, or use gdal_translate -unscale"));
  if (survey.shown_inverted)
    warn(Error(place,
               "taking the stored values, though viewers show 0 as white and so the opposite; for what they "
               "show, save it as a PNG"));

  TiffFile file(input);
  if (request.stack != nullptr && survey.description.starts_with(R"({"shape")") &&
      file.number<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL) > 1 &&
      file.number<std::uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE)
    throw Error(place,
                "expected planes, found colours, as tifffile saves a stack of 3 or 4; save it with "
                "photometric='minisblack'");
  const SampleLayout layout = layout_of(file, request.free, place);
  const TiffPages pages = arrange_pages(file, survey, place);
  if (request.stack != nullptr) *request.stack = pages.stack;
  Placement placement{read_georeference(file), survey.calibration, survey.frame_step};
  if (std::ssize(survey.directories) < survey.pages) {
    read_bare_planes(input, file, layout, pages, request);
  } else {
    read_pages(input, file, layout, survey, pages, request);
  }
  return placement;
}

}  // namespace floodfront
