#include "kiosk/app/board/narrator.hpp"

namespace senet {

void Narrator::tell(Line line, const Context& context) {
    news_ = std::move(line);
    if (use_ != BoardUse::demonstration && context.visit.aids.speech)
        context.say(news_.in(context.words()));
}

void Narrator::warn(Line line, const Context& context) {
    context.sound(Sound::warning);
    tell(line, context);
    warning_ = std::move(line);
    warning_seconds_ = 8;
}

bool Narrator::is_new(const std::string& key, const Context& context) const {
    return use_ == BoardUse::match && !context.visit.explained.contains(key);
}

bool Narrator::take_if_new(const std::string& key, const Context& context) const {
    return use_ == BoardUse::match && context.visit.explained.insert(key).second;
}

void Narrator::forget(Line::Kind kind) {
    if (news_.kind == kind)
        forget();
}

const Line& Narrator::headline() const {
    return warning_seconds_ > 0 && news_.kind != Line::Kind::advice ? warning_ : news_;
}

} // namespace senet
