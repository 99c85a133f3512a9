// A history card: its picture beside its words.
#pragma once

#include "kiosk/ui/layout/pages.hpp"

namespace senet {

/// A page for each part of the text that fits. With `buttons`, each has its speaker and its sources.
Pages card_pages(const Card& card, bool buttons);

/// The works that the card cites.
Pages source_pages(const Card& card);

} // namespace senet
