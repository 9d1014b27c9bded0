#include "client/desktop/draw/logo.hpp"
#include "client/desktop/draw/looks.hpp"
#include "tests/client/desktop/draw/raster.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <set>

namespace redoubt {
namespace {

std::vector<Colour> pictureOf(std::string_view text, Canvas& canvas) {
    canvas.begin({800, 600});
    canvas.text(text, {2, 2});
    return pixelsIn(rasterise(canvas), {0, 0, 200, 40});
}

std::vector<int> greysOf(Sprite sprite) {
    static const Atlas atlas;
    std::vector<int> greys;
    for (const Colour pixel : pixelsIn(atlas.bitmap(), sprite.texels))
        greys.push_back((3 * pixel.red + 6 * pixel.green + pixel.blue) / 10);
    return greys;
}

int plainlyDifferentPixels(Sprite one, Sprite other) {
    const std::vector<int> first = greysOf(one);
    const std::vector<int> second = greysOf(other);
    int count = 0;
    for (std::size_t index = 0; index < first.size(); ++index)
        count += std::abs(first[index] - second[index]) > 64 ? 1 : 0;
    return count;
}

std::string utf8Of(unsigned character) {
    return {static_cast<char>(0xE0 | character >> 12U), static_cast<char>(0x80 | (character >> 6U & 0x3FU)),
            static_cast<char>(0x80 | (character & 0x3FU))};
}

TEST_CASE("every window from 800x600 up holds the least canvas at a whole scale") {
    const Pixel window =
        GENERATE(Pixel{800, 600}, Pixel{1023, 767}, Pixel{1366, 768}, Pixel{1080, 1920}, Pixel{3840, 2160});
    Canvas canvas;
    canvas.begin(window, 99);
    CHECK(canvas.scale() >= 2);
    CHECK(canvas.bounds().width >= leastCanvas.x);
    CHECK(canvas.bounds().height >= leastCanvas.y);
    CHECK((canvas.bounds() * canvas.scale()).contains(window - Pixel{1, 1}));
    CHECK(canvas.toLogical(Pixel{17, 40} * canvas.scale() + Pixel{1, 1}) == Pixel{17, 40});
}

TEST_CASE("a clip hides part of a sprite and leaves the rest as it was, whichever way it faces") {
    const auto facing = GENERATE(Direction::Up, Direction::Right, Direction::Down, Direction::Left);
    const Rect kept{13, 7, 22, 31};
    const auto draw = [&](Rect clip) {
        Canvas canvas;
        const Canvas::Clip guard{canvas, clip};
        canvas.spriteOnScreen(enemySprite(TankKind::Power), {0, 0}, 3, palette::white, facing);
        return rasterise(canvas);
    };
    const Bitmap clipped = draw(kept);
    CHECK(pixelsIn(clipped, kept) == pixelsIn(draw({0, 0, 99, 99}), kept));
    CHECK(countDrawn(clipped.pixels) == countDrawn(pixelsIn(clipped, kept)));
}

TEST_CASE("every power-up has a picture of a block's size") {
    for (const PowerUp kind : allOf<PowerUp>()) CHECK(spriteOf(kind).texels.size() == Pixel{16, 16});
}

TEST_CASE("every printable ASCII character has a shape of its own") {
    std::set<std::vector<bool>> shapes;
    for (char character = '!'; character <= '~'; ++character) {
        const Letter letter = typeset({&character, 1}, 1).at(0);
        CHECK(letter.face == Face::Own);
        std::vector<bool> shape;
        for (const Colour dot : dotsOf(letter).pixels) shape.push_back(dot.alpha > 0);
        CHECK(shapes.insert(shape).second);
    }
}

TEST_CASE("a word stays in one face, and accents keep ours") {
    const auto facesOf = [](std::string_view text) {
        std::string faces;
        for (const Letter& letter : typeset(text, 2)) faces += letter.face == Face::Own ? 'o' : 'u';
        return faces;
    };
    CHECK(facesOf("Zoë Иван x坦克") == "oooouuuuouuu");
    Canvas canvas;
    CHECK(pictureOf("Zoë", canvas) != pictureOf("Zoe", canvas));
    CHECK(pictureOf("坦", canvas) != pictureOf("克", canvas));
}

TEST_CASE("broken bytes show as a replacement, and controls not at all") {
    Canvas canvas;
    CHECK(pictureOf("a\xff", canvas) == pictureOf("a\uFFFD", canvas));
    CHECK(pictureOf("A\x1b\nnn\u200E", canvas) == pictureOf("Ann", canvas));
}

TEST_CASE("a label stays inside its area at any width and scale") {
    const Pixel window = GENERATE(Pixel{800, 600}, Pixel{1200, 900});
    const std::string text = GENERATE("Wolfgang Amadeus", "坦克大战高手", "Player坦克 Иван");
    const auto align = GENERATE(Align::Left, Align::Centre, Align::Right);
    Canvas canvas;
    for (int width = 0; width < 110; width += 7) {
        canvas.begin(window);
        const Rect area{20, 4, width, 14};
        canvas.label(text, area, {.align = align});
        const Bitmap picture = rasterise(canvas);
        REQUIRE(countDrawn(pixelsIn(picture, {0, 0, 500, 80})) ==
                countDrawn(pixelsIn(picture, area * canvas.scale())));
        const std::string shown = canvas.shortened(text, width);
        REQUIRE((shown == text || shown.ends_with("…") || width < 7));
    }
}

TEST_CASE("wrapping breaks at spaces and newlines, and inside a word only if it must") {
    Canvas canvas;
    canvas.begin({800, 600});
    using Lines = std::vector<std::string>;
    CHECK(canvas.wrap("one two three\n\nfour", canvas.measure("one two") + 2) ==
          Lines{"one two", "three", "", "four"});
    CHECK(canvas.wrap("坦克大战高", 16) == Lines{"坦克", "大战", "高"});
    CHECK(canvas.wrap("ab", 0) == Lines{"a", "b"});
}

TEST_CASE("text still shows after more characters than the atlas holds") {
    Canvas canvas;
    const std::vector<Colour> before = pictureOf("Ann 坦克", canvas);
    for (unsigned character = 0x4E00; character < 0x4E00 + 9000; ++character) {
        if (character % 100 == 0) canvas.begin({800, 600});
        const std::size_t drawn = canvas.vertices().size();
        canvas.text(utf8Of(character), {0, 0});
        REQUIRE(canvas.vertices().size() > drawn);
    }
    CHECK(pictureOf("Ann 坦克", canvas) == before);
}

TEST_CASE("teams, grades and kinds of enemy differ without colour") {
    for (int stars = 0; stars <= maxStars; ++stars) {
        const Sprite gold = playerSprite(Livery::Gold, Team::Gold, stars);
        CHECK(plainlyDifferentPixels(gold, playerSprite(Livery::Teal, Team::Teal, stars)) > 25);
        if (stars > 0)
            CHECK(plainlyDifferentPixels(gold, playerSprite(Livery::Gold, Team::Gold, stars - 1)) > 10);
    }
    CHECK(plainlyDifferentPixels(flagSprite(Team::Gold), flagSprite(Team::Teal)) > 25);
    for (const TankKind one : allOf<TankKind>()) {
        for (const TankKind other : allOf<TankKind>()) {
            if (one < other) CHECK(plainlyDifferentPixels(enemySprite(one), enemySprite(other)) > 25);
        }
    }
}

TEST_CASE("a mistake in the art is named") {
    CHECK_THROWS_AS(parseSheet("@ bent\n## ##\n## #\n"), std::invalid_argument);
    CHECK_THROWS_AS(spriteNamed("eagle"), std::out_of_range);
}

TEST_CASE("the logo is built up within its size") {
    const auto drawnAt = [](double seconds) {
        Canvas canvas;
        drawLogo(canvas, canvas.bounds(), seconds);
        const Bitmap picture = rasterise(canvas);
        CHECK(countDrawn(picture.pixels) == countDrawn(pixelsIn(picture, canvas.bounds().centred(logoSize))));
        return countDrawn(picture.pixels);
    };
    CHECK(drawnAt(0) == 0);
    CHECK(drawnAt(0.4) < drawnAt(0.8));
    CHECK(drawnAt(0.8) == drawnAt(99));
}

} // namespace
TEST_CASE("a Chinese letter fits its line at every scale") {
    for (int dot = 1; dot <= 6; ++dot) {
        const Letter letter = typeset("坦", dot).at(0);
        CHECK(dotsOf(letter).size.y * letter.dot <= lineHeight * dot);
    }
}

} // namespace redoubt
