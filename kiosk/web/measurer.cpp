#include "kiosk/web/measurer.hpp"

#include "kiosk/exhibit/ui/segments.hpp"
#include "kiosk/exhibit/ui/text_run.hpp"

namespace senet::web {

Json run_json(const std::string& text, const Font& font) {
    const TextRun run = run_of(text, font);
    return {{"letters", run.letters},   {"language", font.language}, {"rightToLeft", font.right_to_left},
            {"families", run.families}, {"weight", run.weight},      {"scale", run.scale},
            {"spacing", run.spacing},   {"italic", run.italic},      {"emphasised", run.emphasised}};
}

std::shared_ptr<const TextMetrics> Measurer::measure(const std::string& text, const Font& font) const {
    std::string key = measuring_key(text, font);
    if (const auto found = known_.find(key); found != known_.end())
        return found->second;
    // Sentences with numbers in them would otherwise pile up.
    constexpr std::size_t most_texts = 3000;
    if (known_.size() >= most_texts)
        known_.clear();

    Json run = run_json(text, font);
    run["ownDirection"] = font.own_direction;
    const std::string asked = text_of(run);
    std::array<float, 4> heights{};
    const bool right_to_left = host::shape(asked.data(), asked.size(), heights.data());

    std::vector<std::size_t> line_ends(text.size());
    line_ends.resize(host::line_ends(line_ends.data()));
    // The run has spaces for its line ends, and the browser would keep several of them together.
    for (std::size_t at = text.find('\n'); at != std::string::npos; at = text.find('\n', at + 1))
        if (const auto place = std::ranges::lower_bound(line_ends, at + 1);
            place == line_ends.end() || *place != at + 1)
            line_ends.insert(place, at + 1);
    const auto letter_ends = [](std::size_t from, std::size_t to) {
        std::vector<std::size_t> ends(to - from);
        ends.resize(host::letter_ends(from, to, ends.data()));
        return ends;
    };
    return known_[std::move(key)] = std::make_shared<const TextMetrics>(
               metrics_of(text, right_to_left,
                          {std::move(line_ends), letter_ends, host::width_of, heights[0], heights[1],
                           heights[2], heights[3]}));
}

} // namespace senet::web
