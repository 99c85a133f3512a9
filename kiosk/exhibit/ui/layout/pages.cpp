#include "kiosk/exhibit/ui/layout/pages.hpp"

#include "kiosk/exhibit/ui/layout/flow.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>
#include <utility>

namespace senet {
namespace {

struct GridPlan {
    int columns = 1;
    int rows = 1;
    int pages = 1;
    bool fits = false;
    float cell_height = 0;
};

GridPlan plan_grid(const Canvas& canvas, const Boxes& cells, int columns, const GridShape& shape, Size room) {
    const float gap = shape.gap;
    const float width = (room.w + gap) / columns - gap;
    GridPlan plan{.columns = columns, .fits = true};
    for (const Box& cell : cells) {
        plan.fits = plan.fits && cell.widths(canvas).least <= width;
        if (!plan.fits && columns > 1)
            return plan;
        plan.cell_height = std::max(plan.cell_height, cell.height(canvas, width));
    }
    const int count = static_cast<int>(cells.size());
    const int rows_needed = (count + columns - 1) / columns;
    const int rows_possible = std::clamp(static_cast<int>((room.h + gap) / (plan.cell_height + gap)), 1,
                                         shape.most_rows.on(canvas.sizes));
    plan.pages = (rows_needed + rows_possible - 1) / rows_possible;
    plan.rows = (rows_needed + plan.pages - 1) / plan.pages;
    return plan;
}

} // namespace

Pages one_page(Box box) {
    return [box = std::move(box)](const Canvas&, Size) { return Boxes{box}; };
}

Pages list_pages(Boxes rows, float gap, std::size_t most) {
    std::erase_if(rows, [](const Box& box) { return box.empty(); });
    return [rows = std::move(rows), gap, most](const Canvas& canvas, Size room) {
        Boxes pages;
        Boxes page;
        float used = 0;
        for (const Box& box : rows) {
            const float height = box.height(canvas, room.w);
            if (!page.empty() && (used + height > room.h || page.size() == most)) {
                pages.push_back(column(std::exchange(page, {}), gap));
                used = 0;
            }
            page.push_back(box);
            used += height + gap;
        }
        pages.push_back(column(std::move(page), gap));
        return pages;
    };
}

Pages framed_pages(Pages pages, std::function<Box(const Box&)> frame, float across) {
    return [pages = std::move(pages), frame = std::move(frame), across](const Canvas& canvas, Size room) {
        Boxes boxes = pages(canvas, {room.w - across, room.h - frame(blank()).height(canvas, room.w)});
        std::ranges::transform(boxes, boxes.begin(), frame);
        return boxes;
    };
}

Pages from_the_top(Pages pages) {
    return framed_pages(std::move(pages),
                        [](const Box& page) { return column({page, blank().growing()}, 0); });
}

Pages grid_pages(Boxes boxes, GridShape shape) {
    return [boxes = std::move(boxes), shape](const Canvas& canvas, Size room) {
        Boxes cells = boxes;
        std::erase_if(cells, [&](const Box& box) {
            return box.empty() || (box.is_optional() && canvas.sizes.portrait);
        });
        if (cells.empty())
            return Boxes(1);
        const int wanted = shape.columns.on(canvas.sizes);
        const auto cost = [&](const GridPlan& plan) {
            return std::tuple{!plan.fits, plan.fits ? plan.pages : plan.columns,
                              std::abs(plan.columns - wanted)};
        };
        GridPlan best = plan_grid(canvas, cells, wanted, shape, room);
        for (int columns = 1; columns <= wanted + 1 && (!best.fits || best.pages > 1); ++columns)
            if (const GridPlan plan = plan_grid(canvas, cells, columns, shape, room); cost(plan) < cost(best))
                best = plan;

        const float cell = std::max(best.cell_height, shape.tallest.on(canvas.sizes) *
                                                          (canvas.sizes.phone ? phone_enlargement : 1));
        const float height = std::min(room.h, (cell + shape.gap) * best.rows - shape.gap);
        const auto each = static_cast<std::ptrdiff_t>(best.rows) * best.columns;
        Boxes pages;
        for (auto first = cells.begin(); first != cells.end();) {
            Boxes page(first, first + std::min(each, cells.end() - first));
            first += static_cast<std::ptrdiff_t>(page.size());
            // Cells keep their size and place on a last page that is not full.
            page.resize(each, blank());
            pages.push_back(column({grid(page, best.columns, shape.gap).at_least({0, height})}));
        }
        return pages;
    };
}

} // namespace senet
