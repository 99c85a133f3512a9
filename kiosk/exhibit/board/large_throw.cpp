#include "kiosk/exhibit/board/large_throw.hpp"

#include "kiosk/exhibit/board/tray.hpp"
#include "kiosk/exhibit/ui/layout/flow.hpp"

namespace senet {
namespace {

constexpr const char* large_throw_id = "large-throw";
constexpr Size least_large_tray{440, 160};
constexpr Size largest_tray{860, 260};

class ThrowStage : public Layout {
public:
    ThrowStage(Box usual, Box thrown) : usual_(std::move(usual)), thrown_(std::move(thrown)) {}

    Widths widths(const Canvas& canvas) const override { return usual_.widths(canvas); }
    float height(const Canvas& canvas, float width) const override { return usual_.height(canvas, width); }

    void place(Canvas& canvas, Rect rect) const override {
        const std::size_t start = canvas.mark();
        usual_.place(canvas, rect);
        if (rect.w < least_large_tray.w || rect.h < least_large_tray.h)
            return;
        // Speech and scripts keep what was there.
        for (Item& item : canvas.since(start))
            item.look = {};
        thrown_.place(canvas, around(rect.centre(), std::min(rect.w, largest_tray.w),
                                     std::min(rect.h, largest_tray.h)));
    }

private:
    Box usual_;
    Box thrown_;
};

/// Of the blocks of squares that are large enough, the one with the fewest pieces, and of those the nearest
/// to the middle.
Rect emptiest_block(const BoardGeometry& place, const Position& position) {
    const Rect board = place.room.squares;
    const Size cell = place.square(first_square).size();
    const Size block{cell.w * (place.room.upright ? 3 : 4), cell.h * 2};
    Rect best;
    std::pair least{std::numeric_limits<int>::max(), 0.F};
    for (Square corner = first_square; corner <= last_square; ++corner) {
        const Rect tried = place.square(corner).part(0, 0, block.w, block.h);
        if (tried.right() > board.right() + 1 || tried.bottom() > board.bottom() + 1)
            continue;
        int hidden = 0;
        for (const Square square : listed(position.occupied()))
            hidden += tried.contains(place.tile(square).centre()) ? 1 : 0;
        if (const std::pair cost{hidden, distance(tried.centre(), board.centre())}; cost < least) {
            least = cost;
            best = tried;
        }
    }
    return best;
}

} // namespace

Box with_large_throw(const Canvas& canvas, const LiveBoard& board, const Box& box) {
    Box usual = box.empty() ? blank() : box;
    if (!board.throw_is_large())
        return usual;
    return full_or_brief(
        Box(std::make_shared<ThrowStage>(usual, large_tray(canvas, board).named(large_throw_id))), usual);
}

void draw_throw_on_board(Canvas& canvas, const BoardGeometry& place, const LiveBoard& board) {
    const Beat* beat = board.timeline().beat();
    if (!board.throw_is_large() || beat->kind == Beat::Kind::preview ||
        std::ranges::count(canvas.since(0), large_throw_id, &Item::id) > 0)
        return;
    const Rect block = emptiest_block(place, beat->position);
    for (Item& item : canvas.since(0))
        if (!item.look.block.lines.empty() && block.contains(item.rect.centre()))
            item.look = {};
    const std::size_t start = canvas.mark();
    large_tray(canvas, board).named(large_throw_id).place(canvas, block);
    place.face(canvas, start, beat->side, block);
}

} // namespace senet
