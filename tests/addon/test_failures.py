"""What the add-on does when the wiki says no, or the server is away."""

import json

import pytest

from tests.addon.server import recording
from tests.addon.waiting import eventually

#: Makes the session's tokens expire just before each of the next so many edits.
EXPIRING_TOKENS = """
$wgHooks['ApiBeforeMain'][] = function ( $main ) {
    $session = $main->getRequest()->getSession();
    if ( $main->getRequest()->getVal( 'action' ) === 'edit' && $session->get( 'expired-%(times)d' ) < %(times)d ) {
        $session->set( 'expired-%(times)d', $session->get( 'expired-%(times)d' ) + 1 );
        $session->resetAllTokens();
    }
};
"""
CAPTCHA = "wfLoadExtension( 'ConfirmEdit' ); $wgCaptchaTriggers['edit'] = true;"
SPAM_FILTER = "$wgSpamRegex = [ '/lounge/' ];"
READ_ONLY = "$wgReadOnly = 'Maintenance';"
RATE_LIMIT = "$wgRateLimits = [ 'edit' => [ 'user' => [ 0, 60 ] ] ];"


@pytest.fixture
def about_to_save(editor, server):
    server.start()
    editor.visit("sofa")
    editor.type_synonym("lounge")
    editor.told("ready")
    return editor


def is_saved(wiki):
    return "lounge" in wiki.newest("sofa")["content"]


def test_an_expired_token_is_renewed_once(about_to_save, wiki):
    wiki.configure(EXPIRING_TOKENS % {"times": 3})
    about_to_save.confirm()
    assert "session" in about_to_save.told("session")
    assert not is_saved(wiki)
    about_to_save.publish()
    assert is_saved(wiki)


def test_someone_who_is_logged_out_is_asked_to_log_in(about_to_save, wiki):
    editor = about_to_save
    editor.browser.forget_logins()
    editor.confirm()
    assert "logged in" in editor.told("loggedOut")

    editor.visit("sofa")
    editor.type_synonym("lounge")
    assert editor.diff("loggedOut")[1] == ["#: {{syn|en|couch|lounge}}"]
    assert "UserLogin" in editor.values(".lw-message a", "href")[0]
    assert not editor.can_confirm()
    assert not is_saved(wiki)
    editor.photograph("logged-out")


def test_a_protected_page_is_explained(about_to_save, wiki):
    wiki.act("protect", title="sofa", protections="edit=sysop")
    try:
        about_to_save.confirm()
        assert "protected" in about_to_save.told("protectedPage")
    finally:
        wiki.act("protect", title="sofa", protections="edit=all")
    assert not about_to_save.can_confirm()
    assert not is_saved(wiki)


@pytest.mark.parametrize(
    ("settings", "state", "message"),
    [(RATE_LIMIT, "rateLimited", "rate limit"), (READ_ONLY, "busy", "no edits just now")],
    ids=["rate limit", "read-only"],
)
def test_a_wiki_that_wants_a_pause_gets_one(about_to_save, wiki, settings, state, message):
    wiki.configure(settings)
    about_to_save.confirm()
    assert message in about_to_save.told(state)
    assert about_to_save.sees(".lw-confirm:disabled").startswith("Wait")
    assert not is_saved(wiki)


@pytest.mark.parametrize(
    ("settings", "state", "message"),
    [(CAPTCHA, "captcha", "captcha"), (SPAM_FILTER, "refused", "spam")],
    ids=["captcha", "filter"],
)
def test_a_captcha_or_a_filter_leads_to_the_edit_form(about_to_save, wiki, settings, state, message):
    wiki.configure(settings)
    about_to_save.confirm()
    assert message in about_to_save.told(state)
    assert about_to_save.values(".lw-message a", "href") == [f"{wiki.url}/index.php?title=sofa&action=edit"]
    assert not about_to_save.can_confirm()
    assert not is_saved(wiki)
    about_to_save.photograph(state)


def test_a_notification_waits_for_a_server_that_is_down_and_carries_no_login(about_to_save, wiki, server):
    editor = about_to_save
    server.kill()
    editor.publish()
    assert ": 1" in editor.sees(".lw-offline .lw-waiting")
    assert is_saved(wiki)
    editor.photograph("server-down")
    revision = wiki.newest("sofa")["revid"]

    with recording(server.port) as requests:  # on the wiki's host, so the browser has cookies that it could send
        editor.visit("sofa")
        body = eventually(lambda: next((body for _, body in requests if body), None))
    assert json.loads(body) == {"title": "sofa", "revision": revision}
    assert not any("Cookie" in headers or "Authorization" in headers for headers, _ in requests)

    server.start()
    editor.visit("big")
    server.refresh_when_told(revision)
    assert ("1", "lounge") in server.stated("sofa")


def test_without_a_server_the_page_is_unharmed_and_the_settings_can_name_another(editor, sites, server):
    editor.visit("big")
    assert "No Lexweave server answers" in editor.sees(".lw-offline")
    content = editor.values("#content", "outerHTML")
    server.start()

    def set_server(address):
        with editor.browser.new_tab(".lw-offline .lw-link"):
            editor.browser.fill("[name=en]", address)
            editor.browser.click("form button")
            editor.sees(".lw-outcome:not(:empty)")
            editor.photograph("settings")
            return editor.values("[name=en]", "value") + editor.values("[name=en] + small")

    editor.browser.click(".lw-offline summary")
    assert "No Lexweave server" in set_server(f"127.0.0.1:{sites['fr'].port}")[1]
    assert set_server(f" 127.0.0.1:{server.port}/sparql ") == [server.url, "Connected."]
    editor.visit("big")
    assert editor.candidates()
    assert editor.values("#content", "outerHTML") == content
