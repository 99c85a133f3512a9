// A history card: its picture beside its words.
#pragma once

#include "kiosk/ui/layout/pages.hpp"

namespace senet {

/// A page for each part of the text that fits. With `speaker`, each has a button that reads it aloud.
Pages card_pages(const Card& card, bool speaker);

} // namespace senet
