style: ios26
device: iphone-17-pro
appearance: dark
screen:
  fill: {gradient: ["#ff5ea0", "#b33dff", "#5a2bff", "#2a1ac0", "#10105a", "#0a0a2e"], angle: 165}
  chat:
    title: Book Club
    messages:
      - received: Did you finish the last chapter?
      - sent: Just now. What an ending!
      - received: No spoilers, please 🙈
      - sent: My lips are sealed.
      - received: Are we still on for tonight? I am bringing the lemon cake.
      - {sent: See you at seven., id: reply}
source: reply
reactions: {selected: heart}
menu:
  - {title: Reply, icon: arrowshape.turn.up.left}
  - {title: Copy, icon: doc.on.doc}
  - {title: Translate, icon: translate}
  - ---
  - {title: Delete, icon: trash, destructive: true}
output: {deviceFrame: true}
