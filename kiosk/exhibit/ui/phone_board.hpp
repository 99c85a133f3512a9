// A screen with a board, on a phone: the board takes nearly all of it, with a rail beside it or a row above.
#pragma once

#include "kiosk/exhibit/ui/board_page.hpp"

namespace senet {

void draw_phone_board(Canvas& canvas, const BoardPage& page);

} // namespace senet
