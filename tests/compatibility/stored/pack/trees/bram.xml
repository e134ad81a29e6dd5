<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4">
  <BehaviorTree ID="Fight.bram">
    <ReactiveSequence name="Hammer away">
      <Sturdy health="50"/>
      <ReactiveFallback>
        <Cast skill="anvil"/>
        <AttackTarget/>
      </ReactiveFallback>
    </ReactiveSequence>
  </BehaviorTree>
</root>
