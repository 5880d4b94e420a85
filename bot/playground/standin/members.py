"""A user's status and rights in a group."""

from dataclasses import dataclass
from typing import Literal

from bot.playground.standin.calls import Json
from bot.playground.standin.model import User

OTHER_ADMIN_RIGHTS = (
    "can_be_edited",
    "can_change_info",
    "can_delete_stories",
    "can_edit_stories",
    "can_invite_users",
    "can_manage_video_chats",
    "can_post_stories",
    "can_promote_members",
    "can_restrict_members",
    "can_send_welcome_messages",
)
OTHER_PERMISSIONS = (
    "can_add_web_page_previews",
    "can_change_info",
    "can_edit_tag",
    "can_invite_users",
    "can_manage_topics",
    "can_pin_messages",
    "can_react_to_messages",
    "can_send_audios",
    "can_send_other_messages",
    "can_send_polls",
    "can_send_video_notes",
    "can_send_videos",
    "can_send_voice_notes",
)


@dataclass(frozen=True, slots=True)
class Member:
    status: Literal["creator", "administrator", "member", "restricted", "left", "kicked"]
    can_send: bool = True
    can_send_media: bool = True
    can_delete: bool = False
    can_pin: bool = False
    can_manage_topics: bool = False
    anonymous: bool = False

    @property
    def is_present(self) -> bool:
        return self.status not in ("left", "kicked")

    @property
    def is_admin(self) -> bool:
        return self.status in ("creator", "administrator")

    def to_json(self, user: User) -> Json:
        body: Json = {"status": self.status, "user": user.to_json()}
        match self.status:
            case "creator":
                body["is_anonymous"] = self.anonymous
            case "administrator":
                body |= dict.fromkeys(OTHER_ADMIN_RIGHTS, False) | {
                    "is_anonymous": self.anonymous,
                    "can_manage_chat": True,
                    "can_delete_messages": self.can_delete,
                    "can_pin_messages": self.can_pin,
                    "can_manage_topics": self.can_manage_topics,
                }
            case "restricted":
                body |= dict.fromkeys(OTHER_PERMISSIONS, False) | {
                    "is_member": True,
                    "until_date": 0,
                    "can_send_messages": self.can_send,
                    "can_send_photos": self.can_send_media,
                    "can_send_documents": self.can_send_media,
                }
            case "kicked":
                body["until_date"] = 0
        return body


MEMBER = Member("member")
LEFT = Member("left")
KICKED = Member("kicked")


def member_update(chat: Json, by: User, date: float, user: User, old: Member, new: Member) -> Json:
    """Returns the body of a `my_chat_member` or `chat_member` update."""
    return {
        "chat": chat,
        "from": by.to_json(),
        "date": int(date),
        "old_chat_member": old.to_json(user),
        "new_chat_member": new.to_json(user),
    }
