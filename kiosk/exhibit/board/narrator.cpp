#include "kiosk/exhibit/board/narrator.hpp"

#include <algorithm>

namespace senet {
namespace {

/// A rule is explained once, whichever side's piece first meets it.
std::string rule_of(const std::string& key) {
    return key.substr(
        0, std::min({key.find(".cones"), key.find(".spools"), key.find(".you"), key.find(".computer")}));
}

} // namespace

void Narrator::tell(Line line, const Context& context) {
    show(std::move(line));
    if (use_ != BoardUse::demonstration)
        context.say(news_.in(context.words()));
}

void Narrator::warn(Line line, const Context& context) {
    context.sound(Sound::warning);
    tell(line, context);
    warning_ = std::move(line);
    warning_seconds_ = 8;
}

bool Narrator::is_new(const std::string& key, const Context& context) const {
    return use_ == BoardUse::match && !context.visit.explained.contains(rule_of(key));
}

bool Narrator::take_if_new(const std::string& key, const Context& context) const {
    return use_ == BoardUse::match && context.visit.explained.insert(rule_of(key)).second;
}

void Narrator::forget(Line::Kind kind) {
    if (news_.kind == kind)
        forget();
}

const Line& Narrator::headline() const {
    return warning_seconds_ > 0 && news_.kind != Line::Kind::advice ? warning_ : news_;
}

} // namespace senet
