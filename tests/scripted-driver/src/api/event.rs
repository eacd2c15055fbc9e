//! Events, markers and waiting.

use crate::prelude::*;
use crate::schedule::EventState;
use crate::script::Fault;

entries! { d;
    exported Core(1, 0) => {
        status clRetainEvent(event: Event) => d.retain(event);
        status clReleaseEvent(event: Event) => d.release(event);
        info clGetEventInfo(event: Event, param_name: InfoName) => match param_name {
            CL_EVENT_COMMAND_EXECUTION_STATUS => Ok(uint(d.event(event).status as u32)),
            CL_EVENT_COMMAND_QUEUE => Ok(word(d.event(event).queue)),
            _ => d.fact(event, param_name),
        };
        info clGetEventProfilingInfo(event: Event, param_name: InfoName)
            => d.profiling_time(event, param_name);
        status clWaitForEvents(num_events: u32, event_list: Handles<Event>[num_events]) => {
            require(num_events > 0, CL_INVALID_VALUE)?;
            d.await_events(event_list, true);
            Ok(())
        };
        status clFlush(command_queue: Queue) => d.flush(command_queue);
        status clFinish(command_queue: Queue) => {
            let last = d.schedule.last_events().filter(|last| last.0 == command_queue)
                .map(|last| last.1).collect();
            d.await_events(last, false);
            Ok(())
        };
        status clEnqueueMarker(command_queue: Queue, event: Out<usize>) => {
            require(!event.is_null(), CL_INVALID_VALUE)?;
            d.enqueue(Command::new(CL_COMMAND_MARKER), Vec::new(), event)
        };
        status clEnqueueWaitForEvents(command_queue: Queue, num_events: u32,
            event_list: Handles<Event>[num_events]) => {
            require(num_events > 0, CL_INVALID_VALUE)?;
            d.enqueue(Command::new(CL_COMMAND_BARRIER), event_list, Out::at(0))
        };
        status clEnqueueBarrier(command_queue: Queue)
            => d.enqueue(Command::new(CL_COMMAND_BARRIER), Vec::new(), Out::at(0));
    }
    exported Core(1, 1) => {
        create clCreateUserEvent(context: Context)
            => Ok(d.create_free_event(CL_COMMAND_USER, CL_SUBMITTED));
        status clSetUserEventStatus(event: Event, execution_status: i32) => {
            require(d.number(event, CL_EVENT_COMMAND_TYPE) == CL_COMMAND_USER as usize,
                CL_INVALID_EVENT)?;
            require(execution_status <= CL_COMPLETE, CL_INVALID_VALUE)?;
            require(d.event(event).status > CL_COMPLETE, CL_INVALID_OPERATION)?;
            d.set_status(event, execution_status);
            Ok(())
        };
        status clSetEventCallback(event: Event, command_exec_callback_type: i32,
            pfn_notify: Address, user_data: Address)
            => d.listen(event, command_exec_callback_type, pfn_notify, user_data);
    }
    exported Core(1, 2) => {
        enqueue clEnqueueMarkerWithWaitList(command_queue: Queue)
            => Ok(Command::new(CL_COMMAND_MARKER));
        enqueue clEnqueueBarrierWithWaitList(command_queue: Queue)
            => Ok(Command::new(CL_COMMAND_BARRIER));
    }
}

impl Driver {
    /// An event that no command stands behind.
    pub fn create_free_event(&mut self, command_type: u32, status: i32) -> usize {
        self.create(
            Kind::Event,
            Body::Event(EventState::new(status, 0)),
            vec![(CL_EVENT_COMMAND_TYPE, uint(command_type))],
        )
    }

    fn listen(
        &mut self,
        event: usize,
        awaited: i32,
        function: Address,
        user_data: Address,
    ) -> Outcome {
        require(
            function != 0 && (CL_COMPLETE..=CL_SUBMITTED).contains(&awaited),
            CL_INVALID_VALUE,
        )?;
        let (status, fault) = (self.event(event).status, self.script.fault);
        if status > awaited && fault != Fault::Early {
            self.event(event)
                .listeners
                .push((awaited, function, user_data));
        } else {
            let failed = status < CL_COMPLETE && fault != Fault::SilentOnFailure;
            self.call_back_event(
                event,
                function,
                if failed { status } else { awaited },
                user_data,
            );
        }
        Ok(())
    }

    fn profiling_time(&mut self, event: usize, name: u32) -> Outcome<Vec<u8>> {
        let EventState {
            status,
            queue,
            times,
            ..
        } = *self.event(event);
        let profiled =
            queue != 0 && self.number(queue, CL_QUEUE_PROPERTIES) & CL_QUEUE_PROFILING_ENABLE != 0;
        require(
            profiled && status == CL_COMPLETE,
            CL_PROFILING_INFO_NOT_AVAILABLE,
        )?;
        require(
            (CL_PROFILING_COMMAND_QUEUED..=CL_PROFILING_COMMAND_COMPLETE).contains(&name),
            CL_INVALID_VALUE,
        )?;
        Ok(word(
            times[(name - CL_PROFILING_COMMAND_QUEUED).min(3) as usize],
        ))
    }
}
