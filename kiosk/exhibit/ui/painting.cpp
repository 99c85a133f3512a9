#include "kiosk/exhibit/ui/painting.hpp"

#include <bit>
#include <stdexcept>

namespace senet {
namespace {

class Hash {
public:
    Hash& operator<<(std::uint64_t part) {
        value_ = (std::rotl(value_, 23) ^ part) * 0x9E3779B97F4A7C15ULL;
        value_ ^= value_ >> 29;
        return *this;
    }
    Hash& operator<<(std::string_view text) {
        return *this << std::uint64_t{std::hash<std::string_view>{}(text)};
    }
    /// To a sixteenth of a unit, so that rounding in the layout does not make a new sprite.
    Hash& operator<<(float length) { return *this << static_cast<std::uint64_t>(std::lround(length * 16)); }
    Hash& operator<<(const Rect& box) { return *this << box.x << box.y << box.w << box.h; }

    template <typename... Small>
    Hash& flags(Small... parts) {
        std::uint64_t packed = 0;
        ((packed = packed << 6 | static_cast<std::uint64_t>(parts)), ...);
        return *this << packed;
    }

    std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 1;
};

} // namespace

std::uint32_t rgb_of(const Palette& palette, std::string_view name) {
    auto found = palette.find(name);
    if (const auto role = std::ranges::find(role_names, name);
        found == palette.end() && role != role_names.end())
        found = palette.find(role_defaults.at(role - role_names.begin()));
    if (found == palette.end())
        throw std::out_of_range("the theme has no colour \"" + std::string(name) + "\"");
    return found->second;
}

std::uint64_t sprite_key(const Item& item, const View& view) {
    const Look& look = item.look;
    const TextBlock& block = look.block;
    Hash hash;
    if (look.is_blank())
        return hash.value();
    hash << item.rect.w << item.rect.h << view.scale * 4096 << look.data;
    const bool themed = look.shape != Shape::none || look.tint != Ink::none || !block.lines.empty();
    hash.flags(look.shape, look.colour, look.tint, look.fit, look.flipped, look.on_its_side, look.rough,
               themed ? view.theme : Theme{});
    for (const Point point : look.points)
        hash << point.x << point.y;
    if (!look.art.empty())
        hash << look.art << look.repeat.w << look.repeat.h << look.frame;
    if (block.lines.empty())
        return hash.value();
    for (const std::string& line : block.lines)
        hash << line;
    const Font& font = block.font;
    // A number looks the same in every language.
    const bool numeral = block.lines.front().find_first_not_of("0123456789") == std::string::npos;
    hash << font.family << (numeral ? std::string_view() : font.language) << block.size << block.baseline;
    hash.flags(font.right_to_left, font.own_direction, font.bold, font.italic, font.sans_serif, font.spaced,
               block.ink, block.align);
    return hash.value();
}

} // namespace senet
