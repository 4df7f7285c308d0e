import pytest
from playwright.sync_api import expect


@pytest.mark.smoke
def test_a_new_profile_goes_through_a_lesson_with_no_network(new_visitor, server):
    visitor = new_visitor(viewport={"width": 320, "height": 568})
    page, remark = visitor.page, visitor.page.locator("#remark")
    visitor.open().wait_until_cached()
    server.stop()
    visitor.button("Learn").click()
    page.locator("[data-lesson=fork]").click()
    progress = page.get_by_role("progressbar", name="The fork")
    expect(progress).to_have_attribute("aria-valuetext", "Step 1 of 4")
    visitor.button("Continue").click()

    visitor.click("a3")
    expect(remark).to_contain_text("can hold the draw")
    expect(visitor.button("Try again")).to_be_in_viewport(ratio=1)
    visitor.button("Show me").click()
    expect(remark).to_have_text("Try c1. It has a green tick.")
    for first, last in (("c1", "a3"), ("a3", "c3"), ("a1", "b1")):
        visitor.click(first)
        expect(visitor.status).to_contain_text("Your move.")
        visitor.click(last)
        visitor.button("Continue").click()

    expect(visitor.status).to_have_text("Lesson complete!")
    expect(progress).to_have_attribute("aria-valuenow", "4")
    visitor.button("Next: Stop a fork").press("Enter")
    page.wait_for_url("**#place=learn&lesson=stopfork")
    visitor.reload()
    expect(visitor.status).to_have_text("Where could X make a fork?")
    visitor.button("All lessons").click()
    expect(page.locator("#next-step")).to_contain_text("Stop a fork")


def test_the_focus_goes_to_whatever_is_needed_next(visitor):
    page = visitor.open("#place=learn&lesson=block").page
    expect(visitor.button("Continue")).to_be_focused()
    page.keyboard.press("Enter")
    expect(visitor.cell("b2")).to_be_focused()
    for key in ("ArrowUp", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#remark")).to_have_text("That was the only safe square.")
    expect(visitor.button("Continue")).to_be_focused()


def test_a_double_tap_on_continue_goes_on_by_one_step(visitor):
    page = visitor.open("#place=learn&lesson=openthree").page
    visitor.click("f5")
    visitor.button("Continue").dblclick()
    visitor.button("Previous step").press("Enter")
    expect(page.locator("#lesson-steps")).to_have_attribute("aria-valuetext", "Step 1 of 5")
