"""Scenes that the tests draw, to have screenshots and a photo to drop."""

CHAT = """
style: ios26
device: iphone-se
screen:
  chat:
    messages:
      - received: Which boat are you taking?
      - {sent: The early one., id: thing}
      - received: See you on the pier
"""
INBOX = """
style: ios26
device: iphone-se
screen:
  list: {title: Inbox, rows: [Ferry Times, {title: Ada Private, id: thing}, Allotment]}
  toolbar: [{icon: folder}, ---, {icon: ellipsis, id: button}]
"""
MAC_WINDOW = """
style: macos26
device: {size: [712, 412], scale: 2}
screen: {list: {title: Documents, rows: [Budget, {title: Garden, id: thing}, Lease]}}
"""
PHOTO = "{device: {size: [300, 200], scale: 1}, screen: {box: [], fill: {gradient: [teal, pink]}}}"
